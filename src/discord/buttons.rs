//! What happens when a button is pressed.

use anyhow::Result;
use poise::serenity_prelude::ComponentInteraction;

use super::delivery::Place;
use super::forms::{self, Purpose};
use super::responder::Responder;
use super::{button_ids, help, message};
use crate::command::{Action, Games, act};
use crate::phrase::Language;

pub async fn pressed(responder: Responder, click: &ComponentInteraction) -> Result<()> {
    if let Some(link) = button_ids::link(&click.data.custom_id) {
        return help::follow(responder, link).await;
    }
    let action = button_ids::action(&click.data.custom_id);
    let line = match action {
        Some(Action::Compare) => message::found_in(&click.message),
        _ => message::line_in(&click.message),
    };
    let Some((action, request)) = action.zip(responder.bot.games.parse(line)) else {
        return responder.stale().await;
    };
    let request = request.as_answered(&responder.context());
    let purpose = match action {
        Action::Edit => Purpose::Edit,
        Action::Compare => Purpose::Compare,
        _ => {
            let place = if action == Action::Details { Place::Private } else { Place::Public };
            return responder.work(move |cx| act(&action, request, cx), place).await;
        }
    };
    Ok(responder.delivery.respond(forms::form(request, purpose, responder.language())).await?)
}

/// Reads any text as a button's id, a form's id and a replay line, and checks that the last is stable.
pub fn fuzz_button(games: &Games, text: &str) {
    let _ = (button_ids::action(text), button_ids::link(text), forms::read_id(games, text));
    if let Some(request) = games.parse(message::unfenced(text)) {
        let _ = forms::form(request.clone(), Purpose::Compare, Language::English);
        assert_eq!(games.parse(&request.to_string()), Some(request));
    }
}
