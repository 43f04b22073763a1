//! The commands that the games' table gives.

use std::sync::Arc;

use super::slash::{Audience, Handler, Slash, option};
use crate::command::{Command, Context, Request};
use crate::discord::interaction::Invocation;

pub fn command(command: &'static Command) -> Slash {
    let option = |id, kind| option(command.messages, command.id, id, kind);
    let inputs = command.inputs.iter().map(|input| {
        option(input.id, input.kind)
            .required(input.is_required)
            .set_autocomplete(command.has_completion)
    });
    Slash {
        messages: command.messages,
        options: inputs.chain(command.options.iter().map(|it| option(it.id, *it.kind))).collect(),
        complete: Some(Arc::new(move |focused, invocation, cx| {
            complete(command, focused, invocation, cx)
        })),
        ..Slash::new(command.id, Audience::Everyone, Handler::Game(command))
    }
}

pub fn menu(command: &'static Command) -> Slash {
    Slash {
        messages: command.messages,
        ..Slash::new(command.id, Audience::Everyone, Handler::Menu(command))
    }
}

pub fn request(command: &'static Command, invocation: &Invocation) -> Request {
    Request::from_arguments(command, |id| invocation.argument(id))
}

pub fn complete(
    command: &'static Command,
    focused: &str,
    invocation: &Invocation,
    cx: &Context,
) -> Vec<String> {
    let (mut request, typed) =
        (request(command, invocation), invocation.argument(focused).unwrap_or_default());
    request.options.retain(|(option, _)| option.id != focused);
    let given = request.values_apart().unwrap_or_default();
    if let Some(&option) = command.options.iter().find(|option| option.id == focused) {
        return command.handler.complete_option(option, &typed, &given, cx);
    }
    let at = command.inputs.iter().position(|input| input.id == focused);
    at.map(|at| command.handler.complete(at, &typed, &given, cx)).unwrap_or_default()
}
