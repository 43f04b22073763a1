//! `/forget`, which deletes a member's profile and their saved builds on every server.

use anyhow::Result;

use crate::command::saved;
use crate::discord::commands::access;
use crate::discord::commands::context::{Ctx, responder};
use crate::discord::commands::slash::{Audience, Slash};
use crate::discord::reply::Destination;
use crate::report::{MESSAGES, Report, say};
use crate::store::Store;

pub fn command() -> Slash {
    Slash::new(&MESSAGES, "forget", Audience::Everyone, forget())
}

#[poise::command(slash_command)]
async fn forget(ctx: Ctx<'_>, copy: Option<bool>) -> Result<()> {
    let responder = &responder(ctx).await;
    let (language, member) = (responder.language(), responder.member.id);
    let title = |count: usize| say!(language, "forget-title", count = count);
    let (builds, done) = (responder.bot.store.builds_by(member), say!(language, "forget-done"));
    let has_profile = !responder.bot.store.profile(member).is_empty();
    let done =
        if has_profile { format!("{} {done}", say!(language, "forget-hangar-too")) } else { done };
    if builds.is_empty() || copy == Some(false) {
        let title = |count| {
            if count == 0 && has_profile { say!(language, "forget-hangar") } else { title(count) }
        };
        let forget = move |store: &Store| store.forget_member(member, |_| true);
        return access::store(responder, forget, |count| Report::brief(title(count), [done]), None)
            .await;
    }

    // The reply is the member's only copy, so nothing is deleted until all of it has arrived.
    let pending_title = say!(language, "forget-pending-title");
    let pending_note = say!(language, "forget-pending");
    let pending = responder.message(saved::handed_back(pending_title, pending_note, &builds));
    let has_arrived = responder.delivery.reply(&pending, Destination::Private).await?;
    if !has_arrived {
        return Ok(());
    }
    let sent = builds.clone();
    let forget = move |store: &Store| store.forget_member(member, |build| sent.contains(build));
    let report = match access::stored(responder, forget, None).await {
        Ok(count) => {
            let has_more = !responder.bot.store.builds_by(member).is_empty();
            let note = if has_more { say!(language, "forget-newer") } else { done };
            saved::handed_back(title(count), note, &builds)
        }
        Err(why) => *why,
    };
    Ok(responder.delivery.amend(&responder.message(report)).await?)
}
