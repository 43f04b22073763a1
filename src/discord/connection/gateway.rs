//! Keeps a session open for every shard, within Discord's limits on starting them.
//!
//! serenity's gateway drops fields that the bot needs, and has no time limits and no backoff.

use std::time::Duration;

use anyhow::Result;
use futures_util::future::try_join_all;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};
use url::Url;

use super::backoff::Backoff;
use super::session::{End, HANDSHAKE_TIMEOUT, Link, Session, Shard};
use super::start;

/// Discord allows a bot one new session in this time.
const BETWEEN_SESSIONS: Duration = Duration::from_secs(5);
/// Discord resets the token of a bot that starts too many sessions in a day.
const SPARE_SESSIONS: u64 = 20;
/// At the longest pause a shard starts 960 sessions a day, of the 1,000 allowed.
const SESSION_PAUSES: Backoff = Backoff::new(Duration::from_secs(2), Duration::from_secs(90));
const RESUME_PAUSES: Backoff = Backoff::new(Duration::from_millis(250), Duration::from_secs(8));
/// After a session or a connection this long, its pauses start short again.
const STABLE: Duration = Duration::from_secs(120);

pub struct Gateway<'a>(pub Link<'a>);

impl Gateway<'_> {
    /// Returns when stopped, or when Discord turns the bot away for good.
    pub async fn run(&self) -> Result<()> {
        let Some(info) = self.0.stop.run_until_cancelled(start::gateway(self.0.api)).await else {
            return Ok(());
        };
        let (total, next_start) = (info?.shards, Mutex::new(Instant::now()));
        self.0.health.expect(total);
        let keep_open = |id| self.keep_open(Shard { id, total }, &next_start);
        try_join_all((0..total).map(keep_open)).await.map(drop)
    }

    async fn keep_open(&self, shard: Shard, next_start: &Mutex<Instant>) -> Result<()> {
        let (mut pauses, mut pause) = (SESSION_PAUSES, Duration::ZERO);
        loop {
            let turn = self.0.stop.run_until_cancelled(self.turn_to_start(pause, next_start)).await;
            let Some(url) = turn.transpose()? else { return Ok(()) };
            let began = Instant::now();
            let Some(why) = self.run_session(shard, url).await? else { return Ok(()) };
            if began.elapsed() >= STABLE {
                pauses = SESSION_PAUSES;
            }
            pause = pauses.pause();
            tracing::warn!(
                "shard {} is offline ({why}); starting a new session in {pause:?}",
                shard.id
            );
        }
    }

    /// Waits until a session may start, and gives the gateway's address.
    async fn turn_to_start(&self, pause: Duration, next_start: &Mutex<Instant>) -> Result<Url> {
        sleep(pause).await;
        let mut next_start = next_start.lock().await;
        sleep_until(*next_start).await;
        let info = start::gateway(self.0.api).await?;
        if info.sessions_left <= SPARE_SESSIONS {
            let pause = info.until_more_sessions;
            tracing::warn!(
                "today's gateway sessions are nearly used up; waiting {pause:?} for more"
            );
            sleep(pause).await;
        }
        *next_start = Instant::now() + BETWEEN_SESSIONS;
        Ok(info.url)
    }

    /// Resumes the session for as long as that works. Says why it ended, unless the bot is stopping.
    async fn run_session(&self, shard: Shard, url: Url) -> Result<Option<String>> {
        let Link { health, stop, .. } = self.0;
        let mut session = Session::new(self.0, shard, url);
        let (mut pauses, mut last_online) = (RESUME_PAUSES, Instant::now());
        loop {
            let began = Instant::now();
            let end = session.connect().await?;
            if health.is_shard_online(shard.id) {
                last_online = Instant::now();
            }
            health.set_online(shard.id, false);
            let why = match end {
                End::Stopped => return Ok(None),
                End::Broken(why)
                    if session.has_begun() && last_online.elapsed() < HANDSHAKE_TIMEOUT =>
                {
                    why
                }
                End::Broken(why) | End::Over(why) => return Ok(Some(why)),
            };
            if began.elapsed() >= STABLE {
                pauses = RESUME_PAUSES;
            }
            tracing::info!("shard {} lost its connection ({why}); resuming", shard.id);
            if stop.run_until_cancelled(sleep(pauses.pause())).await.is_none() {
                return Ok(None);
            }
        }
    }
}
