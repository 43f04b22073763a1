//! The poise commands for the rows of the games' table, such as `/plan`.
//!
//! A row declares its name and its options, so one function here serves all rows.

use anyhow::{Context as _, Result};
use serenity::all::{CreateAutocompleteResponse, Message};

use super::context::{Arguments, Ctx, offer, responder};
use super::slash::{Audience, Slash, option};
use crate::command::{Command, Context, OPTIONS, Request, ask, posted};
use crate::discord::reply::{Destination, Posted};
use crate::param::Kind;
use crate::phrase::Language;

#[poise::command(slash_command)]
async fn answer(ctx: Ctx<'_>) -> Result<()> {
    let request = request(row(ctx)?, &Arguments::of(ctx));
    // poise holds 35 kB for as long as a command runs, which adds up when hundreds wait in the
    // queue. The answer is therefore left to a task of its own.
    responder(ctx)
        .await
        .spawn(|responder| async move { responder.answer(request, Destination::Public).await });
    Ok(())
}

/// An entry in the menu of a chat message, such as Plan this.
#[poise::command(context_menu_command = "")]
async fn answer_message(ctx: Ctx<'_>, message: Message) -> Result<()> {
    let (command, games, shown) = (row(ctx)?, ctx.data().games.clone(), Posted::from(&message));
    let work = move |cx: &Context| {
        let request = posted::request(&games, command, &shown.text, cx);
        Some(ask(if shown.is_answer { request.as_answered() } else { request }, cx))
    };
    let responder = responder(ctx).await;
    responder
        .work(work, responder.destination(&Request::new(command, []), Destination::Public))
        .await
}

async fn autocomplete(ctx: Ctx<'_>, typed: &str) -> CreateAutocompleteResponse {
    let (command, arguments) = (row(ctx).ok(), Arguments::of(ctx));
    offer(ctx, typed, move |_, cx| {
        command.map(|command| complete(command, &arguments, cx)).unwrap_or_default()
    })
    .await
}

/// Finds the game's command that this invocation is for.
fn row(ctx: Ctx) -> Result<&'static Command> {
    ctx.data().games.command(&ctx.command().identifying_name).context("no game has this command")
}

pub fn slash(command: &'static Command) -> Slash {
    let option = |id, kind| option(command.messages, command.id, id, kind);
    let inputs = command.inputs.iter().map(|input| {
        let declared = option(input.id, input.kind).required(input.is_required);
        (input.id, declared.set_autocomplete(command.has_completion))
    });
    let options = command.options.iter().filter(|&&param| command.lists(param));
    let options = options.map(|param| (param.id, option(param.id, *param.kind)));
    let others = command.listed.map(|_| (OPTIONS, option(OPTIONS, Kind::Name)));
    Slash::new(command.messages, command.id, Audience::Everyone, answer())
        .with_options(inputs.chain(options).chain(others), |ctx, typed| {
            Box::pin(autocomplete(ctx, typed))
        })
}

pub fn menu_entry(command: &'static Command) -> Slash {
    let mut entry = answer_message();
    entry.context_menu_name =
        Some(command.messages.named(Language::English, "menu", command.id).into());
    Slash::new(command.messages, command.id, Audience::Everyone, entry)
}

fn request(command: &'static Command, arguments: &Arguments) -> Request {
    Request::from_arguments(command, |id| arguments.get(id))
}

/// Returns the completions of the argument that is being typed, given the other arguments.
pub fn complete(command: &'static Command, arguments: &Arguments, cx: &Context) -> Vec<String> {
    let Some(focused) = arguments.focused() else { return Vec::new() };
    let (mut request, typed) =
        (request(command, arguments), arguments.get(focused).unwrap_or_default());
    request.options.retain(|(option, _)| option.id != focused);
    let given = request.values_apart().unwrap_or_default();
    if focused == OPTIONS {
        return request.complete_options(&given, cx);
    }
    if let Some(&option) = command.options.iter().find(|option| option.id == focused) {
        return command.handler.complete_option(option, &typed, &given, cx);
    }
    let at = command.inputs.iter().position(|input| input.id == focused);
    at.map(|at| command.handler.complete(at, &typed, &given, cx)).unwrap_or_default()
}
