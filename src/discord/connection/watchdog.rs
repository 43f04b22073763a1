//! Decides when serenity's client has to be replaced.
//!
//! serenity recovers from most faults by itself. But it dials with no time limit, and it starts a
//! session every five seconds for as long as sessions keep ending. Discord resets the token of a
//! bot that starts too many in a day.

use std::time::{Duration, Instant};

/// How long a shard may stay silent: two heartbeats, which come every 41 seconds, and a margin.
const LONGEST_SILENCE: Duration = Duration::from_secs(90);
/// serenity starts one session in this time, over all shards.
const BETWEEN_SESSIONS: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the gateway did not answer shard {0}")]
    Silent(usize),
    #[error("sessions keep ending")]
    Flapping,
}

pub struct Watchdog {
    shards: Vec<Shard>,
    sessions: usize,
}

struct Shard {
    /// The shard counts as dead if nothing is heard from it by this time.
    deadline: Instant,
    /// serenity measures this at each answered heartbeat, so a change is a sign of life.
    latency: Option<Duration>,
}

impl Watchdog {
    pub fn new(shards: u32, now: Instant) -> Self {
        let shard =
            |id| Shard { deadline: now + BETWEEN_SESSIONS * id + LONGEST_SILENCE, latency: None };
        Self { shards: (0..shards).map(shard).collect(), sessions: 0 }
    }

    /// How many of the day's sessions a client can use up before [`Self::fault`] reports it.
    /// Attempts that fail count against the budget too, and only silence reveals those.
    pub fn most_sessions(&self) -> u64 {
        let attempts = LONGEST_SILENCE.as_secs() / BETWEEN_SESSIONS.as_secs() + 1;
        let restarts = self.allowed_sessions() + 1 - self.shards.len();
        self.shards.len() as u64 + (restarts as u64 + 1) * attempts
    }

    /// How many sessions a client may start before it counts as flapping: a first one for each
    /// shard, a second for each, as after an outage, and two more.
    fn allowed_sessions(&self) -> usize {
        2 * self.shards.len() + 2
    }

    pub fn session_started(&mut self) {
        self.sessions += 1;
    }

    pub fn heard(&mut self, shard: u32, now: Instant) {
        if let Some(shard) = self.shards.get_mut(shard as usize) {
            shard.deadline = now + LONGEST_SILENCE;
        }
    }

    /// Records the latency that a connected shard reports. A changed latency is a sign of life.
    pub fn measured(&mut self, shard: u32, latency: Option<Duration>, now: Instant) {
        let Some(known) = self.shards.get_mut(shard as usize) else { return };
        if std::mem::replace(&mut known.latency, latency) != latency && latency.is_some() {
            self.heard(shard, now);
        }
    }

    pub fn fault(&self, now: Instant) -> Option<Fault> {
        let silent = self.shards.iter().position(|shard| shard.deadline < now).map(Fault::Silent);
        silent.or((self.sessions > self.allowed_sessions()).then_some(Fault::Flapping))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_event_or_a_new_heartbeat_is_a_sign_of_life() {
        let start = Instant::now();
        let at = |seconds| start + Duration::from_secs(seconds);
        let mut watchdog = Watchdog::new(2, start);
        watchdog.heard(0, at(80));
        assert_eq!(watchdog.fault(at(94)), None, "the second shard starts later");
        assert_eq!(watchdog.fault(at(96)), Some(Fault::Silent(1)));
        for second in 90..200 {
            watchdog.heard(0, at(second));
            watchdog.measured(1, Some(Duration::from_millis(40)), at(second));
        }
        assert_eq!([179, 181].map(|it| watchdog.fault(at(it))), [None, Some(Fault::Silent(1))]);
    }

    /// Discord accepts every `nth` attempt at a session, and ends that session at once.
    #[test]
    fn no_flapping_uses_more_sessions_than_are_kept_spare() {
        for (shards, nth) in (1..=8).flat_map(|shards| (1..40).map(move |nth| (shards, nth))) {
            let start = Instant::now();
            let (mut watchdog, mut attempts) = (Watchdog::new(shards, start), 0);
            while watchdog.fault(start + BETWEEN_SESSIONS * attempts).is_none() {
                attempts += 1;
                let now = start + BETWEEN_SESSIONS * attempts;
                (1..shards).for_each(|healthy| watchdog.heard(healthy, now));
                if attempts < shards || attempts % nth == 0 {
                    watchdog.session_started();
                    watchdog.heard(0, now);
                }
            }
            assert!(u64::from(attempts) <= watchdog.most_sessions(), "{shards}, {nth}");
        }
    }
}
