//! Runs serenity's client, and starts another whenever the watchdog gives up on it.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Error, Result, anyhow};
use serenity::all::{
    BotGateway, ClientBuilder, ConnectionStage, Event, GatewayError, GatewayIntents, Http,
    ShardManager,
};
use tokio::task::spawn_blocking;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::backoff::Backoff;
use super::events::Events;
use super::http::Login;
use super::start;
use super::watchdog::{Fault, Watchdog};
use crate::discord::health::Health;

const PAUSES: Backoff = Backoff::new(Duration::from_secs(2), Duration::from_secs(90));
/// After a client has lasted this long, the pauses start short again.
const STABLE: Duration = Duration::from_secs(10 * 60);
const CHECK_EVERY: Duration = Duration::from_millis(250);
/// How long a shutdown waits for Discord to confirm that the bot has gone offline.
const GOODBYE: Duration = Duration::from_secs(2);

/// Keeps a client connected until `stop` is cancelled or Discord rejects the bot for good. `events`
/// makes the handlers for each new client.
pub async fn stay_online(
    login: &Login,
    events: impl Fn() -> Events,
    health: &Health,
    stop: &CancellationToken,
) -> Result<()> {
    let (mut pauses, mut pause) = (PAUSES, Duration::ZERO);
    loop {
        let Some(gateway) = stop.run_until_cancelled(turn_to_start(login, pause)).await else {
            return Ok(());
        };
        let began = Instant::now();
        let fault = run_client(login.http()?, gateway?, events(), health, stop).await;
        health.set_online(false);
        let Some(fault) = fault? else { return Ok(()) };
        if began.elapsed() >= STABLE {
            pauses = PAUSES;
        }
        pause = pauses.pause();
        tracing::warn!("{fault}; connecting again in {pause:?}");
    }
}

/// Waits for `pause`. If Discord's daily allowance of sessions has too few left for another client,
/// it also waits until that allowance is reset.
async fn turn_to_start(login: &Login, pause: Duration) -> Result<BotGateway> {
    sleep(pause).await;
    let mut gateway = start::gateway(&login.http()?).await?;
    gateway.shards = gateway.shards.max(1);
    let budget = &gateway.session_start_limit;
    if budget.remaining <= Watchdog::new(gateway.shards, Instant::now()).most_sessions() {
        let pause = Duration::from_millis(budget.reset_after);
        tracing::warn!("today's gateway sessions are nearly used up; waiting {pause:?} for more");
        sleep(pause).await;
    }
    Ok(gateway)
}

/// Runs one client. Returns the fault that ended it, or `None` if the bot is stopping.
async fn run_client(
    http: Http,
    gateway: BotGateway,
    events: Events,
    health: &Health,
    stop: &CancellationToken,
) -> Result<Option<Fault>> {
    let watched = Arc::new(Watched::new(gateway.shards));
    let (observer, starter) = (Arc::clone(&watched), Arc::clone(&watched));
    let events = events.observed_by(move |ctx, event| observer.observe(ctx.shard_id.0, event));
    let client = async move {
        let mut client = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS)
            .raw_event_handler(events.clone())
            .await?;
        events.init(&client).await;
        // serenity falls back on Discord's real address, which a bot that runs against a stand-in
        // must never connect to.
        *client.ws_url.lock().await = gateway.url;
        starter.manager.get_or_init(|| Arc::clone(&client.shard_manager));
        client.start_shards(gateway.shards).await.map_err(turned_away)
    };

    // The client gets a runtime of its own, because dropping that is the only way to end all of a
    // stuck client's tasks. The runtime has one thread, so it also hands over the events in order.
    let abandoned = CancellationToken::new();
    let _abandon_on_return = abandoned.clone().drop_guard();
    let running = spawn_blocking(move || {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(abandoned.run_until_cancelled(client)).unwrap_or(Ok(()))
    });
    tokio::select! {
        ended = running => ended?.map(|()| None),
        fault = watched.until_fault(health) => Ok(Some(fault)),
        () = stop.cancelled() => {
            if let Some(manager) = watched.manager.get() {
                let _ = timeout(GOODBYE, manager.shutdown_all()).await;
            }
            Ok(None)
        }
    }
}

/// Rewords a rejection by the gateway, so that the operator knows what to do about it.
fn turned_away(error: serenity::Error) -> Error {
    match error {
        serenity::Error::Gateway(GatewayError::InvalidAuthentication) => start::rejected_token(),
        serenity::Error::Gateway(
            GatewayError::InvalidGatewayIntents | GatewayError::DisallowedGatewayIntents,
        ) => anyhow!(
            "Discord refused the bot's gateway intents. It asks only for Guilds: check the application's Bot page, and upgrade Magnetite"
        ),
        error => error.into(),
    }
}

/// What the bot's runtime can see of a client.
struct Watched {
    shards: u32,
    manager: OnceLock<Arc<ShardManager>>,
    watchdog: Mutex<Watchdog>,
}

impl Watched {
    fn new(shards: u32) -> Self {
        let watchdog = Mutex::new(Watchdog::new(shards, Instant::now()));
        Self { shards, manager: OnceLock::new(), watchdog }
    }

    fn watchdog(&self) -> MutexGuard<'_, Watchdog> {
        self.watchdog.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn observe(&self, shard: u32, event: &Event) {
        let mut watchdog = self.watchdog();
        watchdog.heard(shard, Instant::now());
        if let Event::Ready(_) = event {
            watchdog.session_started();
        }
    }

    /// Waits until the watchdog finds a fault, and keeps `health` up to date meanwhile.
    async fn until_fault(&self, health: &Health) -> Fault {
        loop {
            sleep(CHECK_EVERY).await;
            let mut connected = 0;
            if let Some(manager) = self.manager.get() {
                for (id, runner) in manager.runners.lock().await.iter() {
                    if runner.stage == ConnectionStage::Connected {
                        self.watchdog().measured(id.0, runner.latency, Instant::now());
                        connected += 1;
                    }
                }
            }
            health.set_online(connected == self.shards);
            if let Some(fault) = self.watchdog().fault(Instant::now()) {
                return fault;
            }
        }
    }
}
