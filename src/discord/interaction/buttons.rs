//! Handles a press of a button and a choice from a menu.

use anyhow::Result;

use super::forms::{self, Form};
use super::responder::Responder;
use crate::command::{Action, Context, Games, Link, act, ask};
use crate::discord::reply::{Destination, Message, Posted, button_ids};
use crate::phrase::Language;

/// Carries out the button `id` on the request in the message's replay line. A link to a page of
/// `/help` or to an example needs no request.
pub async fn pressed(responder: Responder, id: &str, message: &Posted) -> Result<()> {
    if let Some(link) = button_ids::link(id) {
        return follow(responder, link).await;
    }
    let Some((action, request)) = button_ids::action(id).zip(message.request(&responder.bot.games))
    else {
        return responder.stale().await;
    };
    let form = match action {
        Action::Edit => Form::Edit,
        Action::Compare => Form::Compare,
        _ => {
            let is_private =
                action == Action::Details || message.is_private_answer() && action != Action::Post;
            let to = if is_private {
                Destination::Private
            } else {
                responder.destination(&request, Destination::Public)
            };
            return responder.work(move |cx| act(&action, request, cx), to).await;
        }
    };
    Ok(responder.delivery.open_form(form.filled(request, responder.language())).await?)
}

/// Handles a choice from a menu: runs the message's request again, with `text` as its first input.
pub async fn chosen(responder: Responder, text: String, message: &Posted) -> Result<()> {
    let Some(mut request) = message.request(&responder.bot.games) else {
        return responder.stale().await;
    };
    request.inputs.splice(..request.inputs.len().min(1), [text]);
    let is_own = message.public_asker == Some(responder.member.id);
    responder.answer(request, if is_own { Destination::Over } else { Destination::Public }).await
}

/// Opens a page of `/help` or runs an example. Pages are private, so the new one can replace the
/// old one. An example is answered like any command.
async fn follow(responder: Responder, link: Link) -> Result<()> {
    let (games, cx) = (responder.bot.games.clone(), responder.context());
    let page = match link {
        Link::FirstPage => Some(games.first_page(&cx)),
        Link::Page { game, topic } => games.page(&game, topic.as_deref(), &cx),
        Link::Example { game, id } => {
            let work = move |cx: &Context| Some(ask(games.example(&game, &id, cx)?, cx));
            return responder.work(work, Destination::Public).await;
        }
    };
    match page {
        Some(page) => responder.reply(&Message::page(page, cx.language), Destination::Over).await,
        None => responder.stale().await,
    }
}

/// The fuzzer's entry point. Reads any text as a button's id, a form's id and a replay line, and
/// checks that a parsed request is the same after it is printed and parsed again.
pub fn fuzz_button(games: &Games, text: &str) {
    let _ = (button_ids::action(text), button_ids::link(text), forms::read_id(games, text));
    if let Some(request) = games.parse(Posted::new(text, &[]).line()) {
        let _ = Form::Compare.filled(request.clone(), Language::English);
        assert_eq!(games.parse(&request.to_string()), Some(request));
    }
}
