//! The games' commands, and `/help`.

use super::slash::{Arguments, Audience, MESSAGE, Slash, option};
use crate::command::{Command, Context, Request, ask, posted};
use crate::discord::delivery::Place;
use crate::discord::responder::Responder;

pub fn command(command: &'static Command) -> Slash {
    let option = |id, kind| option(command.messages, command.id, id, kind);
    let inputs = command.inputs.iter().map(|input| {
        option(input.id, input.kind)
            .required(input.is_required)
            .set_autocomplete(command.complete.is_some())
    });
    let run = move |responder: Responder, arguments: Arguments| async move {
        responder.answer(request(command, &arguments), Place::Public).await
    };
    Slash {
        messages: command.messages,
        options: inputs.chain(command.options.iter().map(|it| option(it.id, *it.kind))).collect(),
        complete: Box::new(move |focused, arguments, cx| complete(command, focused, arguments, cx)),
        ..Slash::new(command.id, Audience::Everyone, run)
    }
}

/// The command's entry in the menu of a chat message, if it has one.
pub fn menu(command: &'static Command) -> Option<Slash> {
    let find = command.find?;
    let run = move |responder: Responder, mut arguments: Arguments| async move {
        let (games, text) =
            (responder.bot.games.clone(), arguments.remove(MESSAGE).unwrap_or_default());
        let start = move |cx: &Context| {
            Some(ask(posted::request(&games, command, find, &text, cx.language), cx))
        };
        responder.work(start, Place::Public).await
    };
    Some(Slash {
        messages: command.messages,
        is_menu: true,
        ..Slash::new(command.id, Audience::Everyone, run)
    })
}

fn request(command: &'static Command, arguments: &Arguments) -> Request {
    Request::from_arguments(command, |id| arguments.get(id).cloned())
}

pub fn complete(
    command: &'static Command,
    focused: &str,
    arguments: &Arguments,
    cx: &Context,
) -> Vec<String> {
    let at = command.inputs.iter().position(|input| input.id == focused);
    let given = request(command, arguments).values_apart().unwrap_or_default();
    let complete = || Some(command.complete?(at?, arguments.get(focused)?, &given, cx));
    complete().unwrap_or_default()
}

pub fn help() -> Slash {
    Slash::new("help", Audience::Everyone, |responder, _| async move {
        responder.reply_private(responder.bot.games.help(responder.language())).await
    })
}
