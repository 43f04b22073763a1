//! Who may use a server's stored data, and how a change to it is stored.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context as _, Error, Result};
use poise::CommandInteractionType;
use tokio::time::timeout;

use super::context::{PoiseCommand, responder};
use super::slash::Audience;
use crate::discord::interaction::{Bot, Responder};
use crate::discord::reply::Destination;
use crate::discord::writes::write;
use crate::report::{Report, Section, say};
use crate::store::{Server, ServerId, Store};

/// A write that takes longer has its reply deferred.
const QUICK: Duration = Duration::from_millis(250);

/// Adds a check that only `audience` runs the command. The permissions registered with Discord are
/// only defaults, which a server can override.
pub fn restricted(mut command: PoiseCommand, audience: Audience) -> PoiseCommand {
    match audience {
        Audience::Everyone => {}
        Audience::Members => command.checks.push(|ctx| Box::pin(check(ctx, Audience::Members))),
        Audience::Managers => command.checks.push(|ctx| Box::pin(check(ctx, Audience::Managers))),
    }
    command
}

/// Whether the command may run. If it may not, the member is told why.
async fn check(ctx: poise::Context<'_, Arc<Bot>, Error>, audience: Audience) -> Result<bool> {
    let poise::Context::Application(ctx) = ctx else { return Ok(false) };
    let responder = responder(ctx).await;
    let language = responder.language();
    let (title, why) = if ctx.interaction_type == CommandInteractionType::Autocomplete {
        // An autocomplete changes nothing, and Discord allows no message as its answer.
        return Ok(true);
    } else if !responder.is_installed {
        (say!(language, "not-installed-title"), say!(language, "not-installed"))
    } else if audience == Audience::Managers && !responder.member.is_manager {
        (say!(language, "not-manager-title"), say!(language, "not-manager"))
    } else {
        return Ok(true);
    };
    responder.reply_private(Report::brief(title, [why])).await.map(|()| false)
}

pub fn server(responder: &Responder) -> Result<ServerId> {
    responder.server.context("a command for servers came from elsewhere")
}

/// Changes the server's data by way of [`store`].
pub async fn change_server<T: Send + 'static, E: Send + 'static>(
    responder: &Responder,
    change: impl FnOnce(&mut Server) -> Result<T, E> + Send + 'static,
    report: impl FnOnce(Result<T, E>) -> Report,
    unsaved: Option<Section>,
) -> Result<()> {
    let server = server(responder)?;
    store(responder, move |store| store.change(server, change), report, unsaved).await
}

/// Stores a change and only then replies, with what `report` makes of its outcome. If the database
/// fails, the reply says so and shows `unsaved`, so that the member does not lose what they typed.
pub async fn store<T: Send + 'static>(
    responder: &Responder,
    change: impl FnOnce(&Store) -> rusqlite::Result<T> + Send + 'static,
    report: impl FnOnce(T) -> Report,
    unsaved: Option<Section>,
) -> Result<()> {
    // The reply is deferred only if the write is slow, because a first response gets through a
    // global rate limit and the edit after a deferral does not.
    let mut stored = pin!(stored(responder, change, unsaved));
    let outcome = match timeout(QUICK, &mut stored).await {
        Ok(outcome) => outcome,
        Err(_) => {
            let (outcome, deferred) =
                tokio::join!(stored, responder.delivery.defer(Destination::Private));
            deferred?;
            outcome
        }
    };
    responder.reply_private(outcome.map_or_else(|why| *why, report)).await
}

/// Stores a change without replying. Returns its outcome, or the report to send if the database has
/// failed.
pub async fn stored<T: Send + 'static>(
    responder: &Responder,
    change: impl FnOnce(&Store) -> rusqlite::Result<T> + Send + 'static,
    unsaved: Option<Section>,
) -> Result<T, Box<Report>> {
    write(&responder.bot, change).await.map_err(|error| {
        tracing::error!("cannot write to the database: {error}");
        let language = responder.language();
        let why = Section::text([say!(language, "not-stored")]);
        Report::new(say!(language, "not-stored-title"), [why].into_iter().chain(unsaved)).into()
    })
}
