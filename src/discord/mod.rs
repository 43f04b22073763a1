//! The bot: its start, its life on the gateway, and its end.

mod bot;
mod buckets;
mod button_ids;
mod buttons;
mod commands;
mod connect;
mod decode;
mod delivery;
mod dispatch;
mod download;
mod forms;
mod gateway;
mod health;
mod help;
mod log;
mod message;
mod queue;
mod responder;
mod retry;
mod servers;
mod uplink;
mod writes;

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context as _, Result};
use tokio::runtime::Builder;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use buttons::fuzz_button;

use crate::config::{Config, stored_settings};
use crate::store::Store;
use bot::Bot;
use dispatch::Dispatcher;
use gateway::Gateway;
use health::Health;
use queue::Queue;
use uplink::Uplink;

/// How long a stop waits for the replies under way.
const DRAINING: Duration = Duration::from_secs(25);

/// Runs the bot until a signal stops it or Discord turns it away for good.
pub fn run(config: Config) -> Result<()> {
    let runtime = Builder::new_multi_thread()
        .enable_all()
        .worker_threads(2)
        .max_blocking_threads(16)
        .build()?;
    let outcome = runtime.block_on(async { serve(config, stop_signal()?).await });
    runtime.shutdown_background();
    outcome
}

pub async fn serve(config: Config, signal: impl Future<Output = ()>) -> Result<()> {
    let http = Arc::new(connect::http(config.token()?, config.stand_in()?));
    let mut fatal_close = log::start();
    let store = tokio::task::block_in_place(|| Store::open(&config.database, &stored_settings()))?;
    let health = Health::default();
    if let Some(address) = config.health {
        health
            .listen(address)
            .await
            .with_context(|| format!("cannot listen on {address} for /healthz"))?;
    }

    let (games, operator, queue) = (config.games, config.operator, Queue::default());
    let uplink = Arc::new(Uplink::new(Arc::clone(&http)));
    let bot = Arc::new(Bot { games, operator, store, queue, health, uplink });
    let (replies, stop) = (TaskTracker::new(), CancellationToken::new());
    let stop_on_signal = async {
        signal.await;
        stop.cancel();
        std::future::pending::<Infallible>().await
    };
    let online = async {
        match stop.run_until_cancelled(start(&bot, &replies, &stop)).await {
            Some(gateway) => gateway?.run().await,
            None => Ok(()),
        }
    };
    let outcome = tokio::select! {
        biased;
        Some(close) = fatal_close.recv() => Err(close.into()),
        never = stop_on_signal => match never {},
        ended = online => ended,
        never = buckets::prune_for_ever(&http) => match never {},
        never = servers::purge_for_ever(&bot) => match never {},
    };
    tracing::info!("stopping: finishing {} replies under way", replies.len());
    replies.close();
    if timeout(DRAINING, replies.wait()).await.is_err() {
        tracing::warn!("gave up on {} replies", replies.len());
    }
    outcome
}

/// Commands are registered before the gateway is opened, so the bot is never online but mute.
async fn start(bot: &Arc<Bot>, replies: &TaskTracker, stop: &CancellationToken) -> Result<Gateway> {
    let http = Arc::clone(&bot.uplink.http);
    let application = connect::application(&http).await?;
    let (commands, definitions) =
        commands::build(commands::all(&bot.games), connect::has_user_install(&application));
    connect::register(&http, &definitions).await?;

    let manager = gateway::idle_manager(&http)?;
    let dispatcher = Dispatcher::new(commands, bot, &manager, replies);
    let on_event = Arc::new(move |context: &_, event: &_| dispatcher.dispatch(context, event));
    Ok(Gateway { http, health: bot.health.clone(), manager, on_event, stop: stop.clone() })
}

/// Listens from the moment that it is called, so that an early signal is not lost.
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
