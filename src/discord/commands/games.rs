//! The games' commands, and `/help`.

use super::slash::{Arguments, Audience, MESSAGE, Slash, option};
use crate::command::{Command, Context, Games, Request, ask, posted};
use crate::discord::delivery::Place;
use crate::discord::help;
use crate::discord::responder::Responder;
use crate::param::Kind;
use crate::report::MESSAGES;

const GAME: &str = "game";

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
        let start =
            move |cx: &Context| Some(ask(posted::request(&games, command, find, &text, cx), cx));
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
    let mut request = request(command, arguments);
    let option = request.options.iter().position(|(option, _)| option.id == focused);
    let option = option.map(|at| request.options.remove(at));
    let given = request.values_apart().unwrap_or_default();
    if let Some((option, typed)) = option {
        return (command.complete_option)(option, &typed, &given, cx);
    }
    let complete = || Some(command.complete?(at?, arguments.get(focused)?, &given, cx));
    complete().unwrap_or_default()
}

pub fn help(offered: &Games) -> Slash {
    let which = option(&MESSAGES, "help", GAME, Kind::Text);
    let which = offered.0.iter().fold(which, |it, game| it.add_string_choice(game.name, game.id));
    let run = |responder: Responder, arguments: Arguments| async move {
        let (games, cx) = (&responder.bot.games, responder.context());
        let page = arguments.get(GAME).and_then(|game| games.page(game, None, &cx));
        let page = page.unwrap_or_else(|| games.first_page(&cx));
        help::show(&responder, page, Place::Private).await
    };
    Slash { options: vec![which], ..Slash::new("help", Audience::Everyone, run) }
}
