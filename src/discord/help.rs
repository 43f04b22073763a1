//! The pages of `/help` as messages, and their buttons.

use anyhow::Result;
use poise::serenity_prelude::{ButtonStyle, CreateActionRow, CreateButton};

use super::button_ids::{ROW, link_id};
use super::delivery::Place;
use super::responder::Responder;
use crate::command::{Button, Context, Link, Page, ask};

pub async fn show(responder: &Responder, page: Page, place: Place) -> Result<()> {
    let button = |Button { label, link }: &Button| {
        let runs = matches!(link, Link::Example { .. });
        let style = if runs { ButtonStyle::Primary } else { ButtonStyle::Secondary };
        CreateButton::new(link_id(link)).label(label).style(style)
    };
    let rows = page.buttons.iter().flat_map(|group| group.chunks(ROW));
    let rows = rows.map(|row| CreateActionRow::Buttons(row.iter().map(button).collect()));
    let message = responder.message(page.report).with_buttons(rows.collect());
    Ok(responder.delivery.reply(message, place).await?)
}

/// Pages are private, so one can take another's place. An example is answered like any command.
pub async fn follow(responder: Responder, link: Link) -> Result<()> {
    let games = responder.bot.games.clone();
    let page = match link {
        Link::FirstPage => Some(games.first_page(&responder.context())),
        Link::Page { game, topic } => games.page(&game, topic.as_deref(), &responder.context()),
        Link::Example { game, id } => {
            let start = move |cx: &Context| Some(ask(games.example(&game, &id, cx)?, cx));
            return responder.work(start, Place::Public).await;
        }
    };
    match page {
        Some(page) => show(&responder, page, Place::Over).await,
        None => responder.stale().await,
    }
}
