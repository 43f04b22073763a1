//! `/help`.

use anyhow::Result;

use crate::command::Games;
use crate::discord::commands::slash::{Audience, Ctx, Slash};
use crate::discord::reply::{Destination, Message};

pub fn command(offered: &Games) -> Slash {
    Slash::typed("help", Audience::Everyone, help).with_last(|option| {
        offered.0.iter().fold(option, |it, game| it.add_string_choice(game.name, game.id))
    })
}

#[poise::command(slash_command)]
async fn help(ctx: Ctx<'_>, game: Option<String>) -> Result<()> {
    let (games, cx) = (&ctx.data().bot.games, ctx.data().context());
    let page = game.and_then(|game| games.page(&game, None, &cx));
    let page = page.unwrap_or_else(|| games.first_page(&cx));
    ctx.data().reply(&Message::page(page, cx.language), Destination::Private).await
}
