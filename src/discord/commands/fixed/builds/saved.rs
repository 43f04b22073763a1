//! `/builds save`, `show`, `list`, `rank` and `delete`.

use anyhow::{Context as _, Result};
use serenity::all::CreateAutocompleteResponse;

use crate::command::saved::{self, Unsaved};
use crate::command::{Context, Library, Request, too_much_work};
use crate::discord::commands::access::change_server;
use crate::discord::commands::context::{Ctx, offer, responder};
use crate::discord::commands::slash::{Audience::Members, Slash};
use crate::discord::reply::{Destination, Message};
use crate::param::Values;
use crate::report::{MESSAGES, Report, Section, quote, say};
use crate::store::{Denied, SavedBuild, Server, tidy_name};

pub fn commands(library: Library) -> [Slash; 5] {
    let messages = library.command.messages;
    [
        Slash::new(messages, "builds save", Members, save()),
        Slash::new(&MESSAGES, "builds show", Members, show()),
        Slash::new(&MESSAGES, "builds list", Members, list()),
        Slash::new(messages, "builds rank", Members, rank()),
        Slash::new(&MESSAGES, "builds delete", Members, delete()),
    ]
}

async fn complete_name(ctx: Ctx<'_>, typed: &str) -> CreateAutocompleteResponse {
    offer(ctx, typed, |typed, cx| cx.server.build_names(typed)).await
}

async fn complete_build(ctx: Ctx<'_>, typed: &str) -> CreateAutocompleteResponse {
    let Ok(Library { command, .. }) = library(ctx) else {
        return CreateAutocompleteResponse::new();
    };
    offer(ctx, typed, |typed, cx| command.handler.complete(0, typed, &Values::default(), cx)).await
}

pub fn library(ctx: Ctx) -> Result<Library> {
    ctx.data().games.library().context("no game on offer has builds")
}

#[poise::command(slash_command)]
async fn save(
    ctx: Ctx<'_>,
    name: String,
    #[autocomplete = "complete_build"] build: String,
) -> Result<()> {
    let (responder, library, name) = (&responder(ctx).await, library(ctx)?, tidy_name(&name));
    let (language, member) = (responder.language(), responder.member);
    let typed = saved::typed(language, &build);

    let checked_name = name.clone();
    let check = move |cx: &Context| saved::check(library, &checked_name, &build, cx);
    let build = match responder.compute(Destination::Private, check).await? {
        None => return Ok(()),
        Some(Ok(build)) => build,
        Some(Err(Unsaved::Because(why))) => return responder.reply_private(why.and(typed)).await,
        Some(Err(Unsaved::Mistake(refusal))) => {
            return responder
                .reply(&Message::of(Err(refusal), &responder.context()), Destination::Private)
                .await;
        }
    };
    let report = |outcome: Result<Option<SavedBuild>, Denied>| match outcome {
        Ok(replaced) => saved::stored(language, &name, replaced.as_ref()),
        Err(why) => saved::denied(language, why, &name).and(typed.clone()),
    };
    let stored_name = name.clone();
    let change = move |server: &mut Server| server.save(member, &stored_name, &build);
    change_server(responder, change, report, Some(typed.clone())).await
}

#[poise::command(slash_command)]
async fn show(ctx: Ctx<'_>, #[autocomplete = "complete_name"] name: String) -> Result<()> {
    let responder = responder(ctx).await;
    let cx = responder.context();
    let Some(build) = cx.server.build(&name) else {
        return responder.reply_private(saved::not_found(&name, &cx)).await;
    };
    let request = Request::new(library(ctx)?.command, [build.name.clone()]);
    responder.answer(request, Destination::Public).await
}

#[poise::command(slash_command)]
async fn list(ctx: Ctx<'_>) -> Result<()> {
    let responder = responder(ctx).await;
    responder.reply_private(saved::list(&responder.context())).await
}

#[poise::command(slash_command)]
async fn rank(ctx: Ctx<'_>, at: Option<String>, names: Option<String>) -> Result<()> {
    let (responder, library) = (&responder(ctx).await, library(ctx)?);
    let rank = move |cx: &Context| match (library.rank)(at.as_deref(), names.as_deref(), cx) {
        _ if cx.budget.is_spent() => Err(Box::new(too_much_work(cx.language))),
        report => report.map(|report| Message::drawn(report, cx)),
    };
    match responder.compute(Destination::Public, rank).await? {
        None => Ok(()),
        Some(Ok(message)) => responder.reply(&message, Destination::Public).await,
        Some(Err(refusal)) => responder.reply_private(*refusal).await,
    }
}

#[poise::command(slash_command)]
async fn delete(ctx: Ctx<'_>, #[autocomplete = "complete_name"] name: String) -> Result<()> {
    let responder = &responder(ctx).await;
    let (language, member) = (responder.language(), responder.member);
    let report = |outcome: Result<SavedBuild, Denied>| match outcome {
        // Showing it one last time lets a wrong deletion be undone.
        Ok(build) => Report::new(
            say!(language, "builds-deleted", name = quote(&build.name)),
            [Section { heading: None, ..saved::typed(language, &build.text) }],
        ),
        Err(Denied::Unknown) => saved::not_found(&name, &responder.context()),
        Err(why) => saved::denied(language, why, &name),
    };
    let stored_name = name.clone();
    change_server(responder, move |server| server.delete(member, &stored_name), report, None).await
}
