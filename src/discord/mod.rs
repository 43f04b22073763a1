//! The Discord bot: starts it, keeps it connected to the gateway and shuts it down.

mod commands;
mod connection;
mod dispatch;
mod health;
mod interaction;
mod log;
mod queue;
mod reply;
mod servers;
mod writes;

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context as _, Result};
use tokio::runtime::Builder;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use interaction::buttons::fuzz_button;

use crate::config::{Config, open_store};
use connection::{Login, start, stay_online};
use health::Health;
use interaction::Bot;
use queue::Queue;
use reply::Uplink;

/// How long a shutdown waits for the replies that are under way.
const DRAINING: Duration = Duration::from_secs(25);

/// Runs the bot until a signal stops it or Discord rejects it for good, as for a wrong token.
pub fn run(config: Config) -> Result<()> {
    let runtime = Builder::new_multi_thread()
        .enable_all()
        .worker_threads(2)
        .max_blocking_threads(32)
        .build()?;
    let outcome = runtime.block_on(async { serve(config, stop_signal()?).await });
    runtime.shutdown_background();
    outcome
}

/// Runs the bot on the current runtime until `signal` completes or a fatal error occurs, and then
/// waits for the replies that are under way.
pub async fn serve(config: Config, signal: impl Future<Output = ()>) -> Result<()> {
    let login = Login { token: config.token()?.to_owned(), stand_in: config.stand_in()? };
    let uplink = Arc::new(Uplink::new(login.http()?));
    log::start();
    let store = tokio::task::block_in_place(|| open_store(&config.database))?;
    let health = Health::default();
    if let Some(address) = config.health {
        health
            .listen(address)
            .await
            .with_context(|| format!("cannot listen on {address} for /healthz"))?;
    }

    let (games, operator) = (config.games, config.operator);
    let (queue, replies) = (Queue::default(), TaskTracker::new());
    let bot = Arc::new(Bot { games, operator, store, queue, health, uplink, replies });
    let stop = CancellationToken::new();
    let stop_on_signal = async {
        signal.await;
        stop.cancel();
        std::future::pending::<Infallible>().await
    };
    let online = async {
        stop.run_until_cancelled(register(&bot)).await.transpose()?;
        stay_online(&login, || dispatch::events(&bot), &bot.health, &stop).await
    };
    let outcome = tokio::select! {
        biased;
        never = stop_on_signal => match never {},
        ended = online => ended,
        never = servers::purge_for_ever(&bot) => match never {},
    };
    let replies = &bot.replies;
    tracing::info!("stopping: finishing {} replies under way", replies.len());
    bot.uplink.stopping.cancel();
    replies.close();
    if timeout(DRAINING, replies.wait()).await.is_err() {
        tracing::warn!("gave up on {} replies", replies.len());
    }
    outcome
}

/// Registers the commands. This happens before the gateway is opened, so that the bot never shows
/// as online without them.
async fn register(bot: &Bot) -> Result<()> {
    let installs = start::application(&bot.uplink.http).await?;
    let definitions = commands::definitions(&commands::all(&bot.games), installs);
    start::register(&bot.uplink.http, &definitions).await
}

/// Returns a future that completes on SIGTERM or SIGINT. Listening starts with this call and not
/// with the first poll, so that an early signal is not lost.
#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { drop(interrupt.recv().await) })
}
