//! `/help`.

use anyhow::Result;

use crate::command::Games;
use crate::discord::commands::context::{Ctx, responder};
use crate::discord::commands::slash::{Audience, Slash};
use crate::discord::reply::{Destination, Message};
use crate::report::MESSAGES;

pub fn command(offered: &Games) -> Slash {
    Slash::new(&MESSAGES, "help", Audience::Everyone, help()).with_last(|option| {
        offered.0.iter().fold(option, |option, game| option.add_string_choice(game.name, game.id))
    })
}

#[poise::command(slash_command)]
async fn help(ctx: Ctx<'_>, game: Option<String>) -> Result<()> {
    let responder = responder(ctx).await;
    let (games, cx) = (&ctx.data().games, responder.context());
    let page = game.and_then(|game| games.page(&game, None, &cx));
    let page = page.unwrap_or_else(|| games.first_page(&cx));
    responder.reply(&Message::page(page, cx.language), Destination::Private).await
}
