//! Keeps a session open for every shard, within Discord's limits on starting them.
//!
//! serenity's `Client` would do this with no time limits, no backoff and no regard for the day's
//! budget, so the bot starts serenity's shard runners itself.

mod session;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use futures_util::future::try_join_all;
use poise::serenity_prelude::{
    GatewayIntents, Http, Shard, ShardId, ShardInfo, ShardManager, ShardManagerOptions,
};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_util::sync::CancellationToken;

use super::connect;
use super::health::Health;
use super::retry::{Backoff, cause};
use session::{Address, HANDSHAKE_TIMEOUT, Session};

/// Discord allows a bot one new session in this time.
const BETWEEN_SESSIONS: Duration = Duration::from_secs(5);
/// Discord resets the token of a bot that starts too many sessions in a day.
const SPARE_SESSIONS: u64 = 20;
/// At the longest pause a shard starts 960 sessions a day, of the 1,000 allowed.
const PAUSES: Backoff = Backoff::new(Duration::from_secs(2), Duration::from_secs(90));
/// After a session this long, the pauses start short again.
const STABLE: Duration = Duration::from_secs(120);

pub struct Gateway {
    pub http: Arc<Http>,
    pub health: Health,
    pub manager: Arc<ShardManager>,
    pub on_event: session::OnEvent,
    pub stop: CancellationToken,
}

impl Gateway {
    /// Returns when stopped, or when Discord turns the bot away for good.
    ///
    /// Poll this outside the runtime's workers: see [`Session::run`].
    pub async fn run(&self) -> Result<()> {
        let Some(gateway) = self.stop.run_until_cancelled(connect::gateway(&self.http)).await
        else {
            return Ok(());
        };
        let total = gateway?.shards.max(1);
        self.health.expect(total);
        let next_start = Mutex::new(Instant::now());
        let keep_open = |id| self.keep_open(ShardInfo { id: ShardId(id), total }, &next_start);
        try_join_all((0..total).map(keep_open)).await.map(drop)
    }

    async fn keep_open(&self, info: ShardInfo, next_start: &Mutex<Instant>) -> Result<()> {
        let (mut pauses, mut pause) = (PAUSES, Duration::ZERO);
        loop {
            let open = async {
                sleep(pause).await;
                self.open(info, next_start).await
            };
            let Some(opened) = self.stop.run_until_cancelled(open).await else { return Ok(()) };
            let began = Instant::now();
            let why = match opened? {
                Ok(session) => session.run(&self.health, &self.stop).await?.to_string(),
                Err(why) => why,
            };
            self.health.set_online(info.id, false);
            if self.stop.is_cancelled() {
                return Ok(());
            }
            if began.elapsed() >= STABLE {
                pauses = PAUSES;
            }
            pause = pauses.pause();
            tracing::warn!(
                "shard {} is offline ({why}); starting a new session in {pause:?}",
                info.id
            );
        }
    }

    /// Waits for this shard's turn and connects. The inner error says why that failed this time.
    async fn open(
        &self,
        info: ShardInfo,
        next_start: &Mutex<Instant>,
    ) -> Result<Result<Session, String>> {
        let mut next_start = next_start.lock().await;
        sleep_until(*next_start).await;
        let gateway = connect::gateway(&self.http).await?;
        if gateway.session_start_limit.remaining <= SPARE_SESSIONS {
            let pause = Duration::from_millis(gateway.session_start_limit.reset_after);
            tracing::warn!(
                "today's gateway sessions are nearly used up; waiting {pause:?} for more"
            );
            sleep(pause).await;
        }

        let address = Address::new(gateway.url.into());
        let shard =
            Shard::new(Arc::clone(&address), self.http.token(), info, GatewayIntents::GUILDS, None);
        let shard = timeout(HANDSHAKE_TIMEOUT, shard).await;
        *next_start = Instant::now() + BETWEEN_SESSIONS;
        Ok(match shard {
            Ok(Ok(shard)) => {
                let on_event = Arc::clone(&self.on_event);
                Ok(Session::new(shard, address, &self.http, &self.manager, &self.health, on_event))
            }
            Ok(Err(error)) => Err(cause(&error)),
            Err(_) => Err(session::End::NoAnswer.to_string()),
        })
    }
}

/// The manager that serenity's runners and poise insist on, without the task that starts shards.
pub fn idle_manager(http: &Arc<Http>) -> std::io::Result<Arc<ShardManager>> {
    // The manager spawns that task on the current runtime, and this one never runs.
    let unused = tokio::runtime::Builder::new_current_thread().build()?;
    let entered = unused.enter();
    let (manager, _) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        framework: Arc::default(),
        shard_index: 0,
        shard_init: 0,
        shard_total: 0,
        ws_url: Arc::default(),
        http: Arc::clone(http),
        intents: GatewayIntents::GUILDS,
        presence: None,
    });
    drop(entered);
    unused.shutdown_background();
    // A runner that ends waits five seconds for this message, and then leaves one for the next.
    manager.shutdown_finished(ShardId(0));
    Ok(manager)
}
