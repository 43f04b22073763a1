//! `/hangar`, which keeps a member's ships and research in their profile and shows them.

use anyhow::{Context as _, Result};

use crate::command::Context;
use crate::discord::commands::access;
use crate::discord::commands::context::{Ctx, responder};
use crate::discord::commands::slash::{Audience, Slash};
use crate::discord::reply::Destination;
use crate::report::Messages;
use crate::store::Store;

pub fn command(messages: &'static Messages) -> Slash {
    Slash::new(messages, "hangar", Audience::Everyone, hangar())
}

#[poise::command(slash_command)]
async fn hangar(ctx: Ctx<'_>, ships: Option<String>, research: Option<String>) -> Result<()> {
    let responder = &responder(ctx).await;
    let hangar = ctx.data().games.hangar().context("no game on offer has a hangar")?;
    let read = move |cx: &Context| (hangar.read)(ships.as_deref(), research.as_deref(), cx);
    let (user, changes) = match responder.compute(Destination::Private, read).await? {
        None => return Ok(()),
        Some(Err(refusal)) => return responder.reply_private(*refusal).await,
        Some(Ok(changes)) => (responder.member.id, changes),
    };
    let save = move |store: &Store| {
        store.change_profile(user, |profile| {
            changes.into_iter().for_each(|(name, text)| profile.set(name, text))
        })
    };
    access::store(responder, save, |_| (hangar.show)(&responder.context()), None).await
}
