//! The bot: its start, its life on the gateway, and its end.

mod buckets;
mod buttons;
mod commands;
mod connect;
mod dispatch;
mod exchange;
mod forms;
mod health;
mod log;
mod message;
mod queue;
mod servers;
mod writes;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context as _, Result};
use poise::serenity_prelude::Client;
use tokio::runtime::{Builder, Handle};
use tokio::time::timeout;
use tokio_util::task::TaskTracker;

pub use buttons::fuzz_button;

use crate::answer::Desk;
use crate::config::Config;
use crate::store::Store;
use health::Health;
use queue::Queue;

/// How long a stop waits for the gateway to close, and then for the replies under way.
const CLOSING: Duration = Duration::from_secs(2);
const DRAINING: Duration = Duration::from_secs(25);

/// What every handler shares.
struct Bot {
    desk: Arc<Desk>,
    store: Store,
    queue: Queue,
    health: Health,
    probe: Probe,
}

/// Sees each request on its way to the games. Tests make it panic, since no input can.
pub type Probe = fn(&str);

/// Runs the bot until a signal stops it or Discord turns it away for good.
pub fn run(config: Config) -> Result<()> {
    let runtime = Builder::new_multi_thread()
        .enable_all()
        .worker_threads(3)
        .max_blocking_threads(16)
        .build()?;
    keep_awake(runtime.handle().clone());
    let outcome = runtime.block_on(async { serve(config, |_| (), stop_signal()?).await });
    runtime.shutdown_background();
    outcome
}

/// On a socket that has ended, a serenity shard can loop without yielding. If its worker was the one
/// minding tokio's timers and sockets, they stand still until some other worker is woken.
fn keep_awake(runtime: Handle) {
    std::thread::spawn(move || {
        loop {
            std::thread::sleep(Duration::from_millis(500));
            runtime.spawn(async {});
        }
    });
}

pub async fn serve(config: Config, probe: Probe, stop: impl Future<Output = ()>) -> Result<()> {
    let http = connect::http(config.token()?, config.stand_in()?);
    let health = Health::default();
    let mut fatal_close = log::start(health.clone());
    let store = tokio::task::block_in_place(|| Store::open(&config.database))?;
    if let Some(address) = config.health {
        health
            .listen(address)
            .await
            .with_context(|| format!("cannot listen on {address} for /healthz"))?;
    }

    let (desk, queue) = (Arc::new(config.desk), Queue::default());
    let bot = Arc::new(Bot { desk, store, queue, health, probe });
    let replies = TaskTracker::new();
    let mut stop = std::pin::pin!(stop);
    let (mut client, shards): (Client, u32) = tokio::select! {
        connected = connect::client(http, &bot, &replies) => connected?,
        () = &mut stop => return Ok(()),
    };
    let (manager, http) = (Arc::clone(&client.shard_manager), Arc::clone(&client.http));
    bot.health.watch(Arc::clone(&manager), shards);

    let outcome = tokio::select! {
        ended = client.start_shards(shards) => ended.map_err(connect::explain),
        Some(close) = fatal_close.recv() => Err(close.into()),
        never = buckets::prune_for_ever(&http) => match never {},
        never = servers::purge_for_ever(&bot) => match never {},
        () = stop => Ok(()),
    };
    tracing::info!("stopping: finishing {} replies under way", replies.len());
    if outcome.is_ok() {
        let _ = timeout(CLOSING, manager.shutdown_all()).await;
    }
    replies.close();
    if timeout(DRAINING, replies.wait()).await.is_err() {
        tracing::warn!("gave up on {} replies", replies.len());
    }
    outcome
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
