//! Where the bot user is, and where it was removed from. In memory, so it never waits.

use std::collections::HashSet;
use std::time::{Duration, SystemTime};

use dashmap::DashMap;

use super::ServerId;

/// How long a server's data outlives the bot's removal from it.
const GRACE: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// A server that has the app without its bot user has neither: Discord never says when it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Seen,
    Removed(SystemTime),
}

pub struct Presences(pub(super) DashMap<ServerId, Presence>);

impl Presences {
    pub fn get(&self, id: ServerId) -> Option<Presence> {
        self.0.get(&id).map(|presence| *presence)
    }

    pub fn joined(&self, id: ServerId) {
        self.0.insert(id, Presence::Seen);
    }

    /// Starts the grace period, if the bot user was there.
    pub fn left(&self, id: ServerId, now: SystemTime) {
        if let Some(mut presence) = self.0.get_mut(&id).filter(|it| **it == Presence::Seen) {
            *presence = Presence::Removed(now);
        }
    }

    /// The app is there, with its bot user or without. Says whether that ended a removal.
    pub fn authorised(&self, id: ServerId) -> bool {
        self.0.remove_if(&id, |_, presence| *presence != Presence::Seen).is_some()
    }

    /// Catches up on what happened offline. Of the servers that `is_listed` covers, the bot is in `present`.
    pub fn reconcile(
        &self,
        is_listed: impl Fn(ServerId) -> bool,
        present: &HashSet<ServerId>,
        now: SystemTime,
    ) {
        let is_gone = |id: &ServerId| is_listed(*id) && !present.contains(id);
        self.ids().into_iter().filter(is_gone).for_each(|id| self.left(id, now));
        present.iter().for_each(|&id| self.joined(id));
    }

    pub(super) fn ids(&self) -> Vec<ServerId> {
        self.0.iter().map(|entry| *entry.key()).collect()
    }

    pub(super) fn is_past_grace(&self, id: ServerId, now: SystemTime) -> bool {
        matches!(self.get(id), Some(Presence::Removed(since)) if since + GRACE <= now)
    }
}
