//! One gateway session of one shard, with its resumes, watched for signs of life.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use anyhow::Result;
use poise::serenity_prelude::{
    CollectorCallback, Context, Event, Http, OnlineStatus, Shard, ShardManager, ShardMessenger,
    ShardRunner, ShardRunnerOptions,
};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use crate::discord::connect;
use crate::discord::health::Health;
use crate::discord::retry::Backoff;

/// From dialling to READY or RESUMED.
pub const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(20);
const WATCH_EVERY: Duration = Duration::from_millis(250);
const RESUME_PAUSES: Backoff = Backoff::new(Duration::from_millis(500), Duration::from_secs(8));
/// After a connection this long, the pauses start short again.
const STABLE: Duration = Duration::from_secs(60);
/// A runner looks at its messages twice a second.
const CLOSING: Duration = Duration::from_millis(700);

/// The gateway's URL, which serenity locks each time that it dials.
pub type Address = Arc<Mutex<String>>;
/// Called on the runner's own thread, so it must not wait.
pub type OnEvent = Arc<dyn Fn(&Context, &Event) + Send + Sync>;

#[derive(Debug, thiserror::Error)]
pub enum End {
    #[error("the session ended, or its heartbeats went unanswered")]
    Lost,
    #[error("the gateway did not answer within {HANDSHAKE_TIMEOUT:?}")]
    NoAnswer,
    #[error("the bot is stopping")]
    Stopped,
}

pub struct Session {
    runner: ShardRunner,
    context: Arc<Context>,
    address: Address,
}

impl Session {
    pub fn new(
        shard: Shard,
        address: Address,
        http: &Arc<Http>,
        manager: &Arc<ShardManager>,
        health: &Health,
        on_event: OnEvent,
    ) -> Self {
        let shard_id = shard.shard_info().id;
        let runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            framework: None,
            manager: Arc::clone(manager),
            shard,
            http: Arc::clone(http),
        });
        let shard = ShardMessenger::new(&runner);
        let context =
            Arc::new(Context { data: Arc::default(), shard, shard_id, http: http.clone() });
        // The context owns its collectors, so a strong reference here would never be freed.
        let (own, health) = (Arc::downgrade(&context), health.clone());
        // Unlike a handler, a collector sees the events in order and uncopied, unknown ones too.
        context.shard.add_collector(CollectorCallback(Box::new(move |event| {
            if matches!(event, Event::Ready(_) | Event::Resumed(_)) {
                health.set_online(shard_id, true);
            }
            own.upgrade().map(|context| on_event(&context, event)).is_some()
        })));
        Self { runner, context, address }
    }

    /// The error is for a bot that Discord has turned away for good.
    ///
    /// On a socket that has ended, serenity's runner can loop without yielding. A worker of the
    /// runtime breaks that loop, so this must not run on one.
    pub async fn run(mut self, health: &Health, stop: &CancellationToken) -> Result<End> {
        let messenger = self.context.shard.clone();
        // Sending anything fails on such a socket, and that ends the runner.
        let runner = unless_stuck(self.runner.run(), move || {
            messenger.set_status(OnlineStatus::Online);
        });
        tokio::select! {
            biased;
            end = watch(&self.context, &self.address, health, stop) => Ok(end),
            ended = runner => ended.map(|()| End::Lost).map_err(|error| connect::explain(&error)),
        }
    }
}

/// Paces the resumes, and ends when one of them or the first handshake takes too long.
/// Missed heartbeats are the runner's own concern.
///
/// serenity tells nobody that it resumes. So this holds the address, and lets go of it briefly
/// to see whether the runner was waiting for it.
async fn watch(
    context: &Context,
    address: &Address,
    health: &Health,
    stop: &CancellationToken,
) -> End {
    let shard = context.shard_id;
    let (mut last_online, mut last_dial) = (Instant::now(), Instant::now());
    let (mut pauses, mut pause) = (RESUME_PAUSES, WATCH_EVERY);
    let mut held = address.lock().await;
    while stop.run_until_cancelled(sleep(pause)).await.is_some() {
        if health.is_shard_online(shard) {
            last_online = Instant::now();
        } else if last_online.elapsed() > HANDSHAKE_TIMEOUT {
            return End::NoAnswer;
        }
        drop(held);
        if let Ok(free) = address.try_lock() {
            (held, pause) = (free, WATCH_EVERY);
            continue;
        }
        tracing::info!("shard {shard} lost its connection; resuming");
        health.set_online(shard, false);
        if last_dial.elapsed() >= STABLE {
            pauses = RESUME_PAUSES;
        }
        (last_dial, pause) = (Instant::now(), pauses.pause());
        held = address.lock().await;
    }
    context.shard.shutdown_clean();
    sleep(CLOSING).await;
    End::Stopped
}

/// Runs `work`, and calls `unstick` from another thread while one poll of it does not return.
async fn unless_stuck<T>(work: impl Future<Output = T>, unstick: impl Fn() + Send + 'static) -> T {
    const TOO_LONG: Duration = Duration::from_millis(500);
    // Odd during a poll.
    let polls = Arc::new(AtomicU64::new(0));
    let seen = Arc::clone(&polls);
    let _watcher = AbortOnDropHandle::new(tokio::spawn(async move {
        loop {
            let before = seen.load(Ordering::Relaxed);
            sleep(TOO_LONG).await;
            if before % 2 == 1 && before == seen.load(Ordering::Relaxed) {
                unstick();
            }
        }
    }));
    let mut work = pin!(work);
    poll_fn(|cx| {
        polls.fetch_add(1, Ordering::Relaxed);
        let poll = work.as_mut().poll(cx);
        polls.fetch_add(1, Ordering::Relaxed);
        poll
    })
    .await
}
