//! Which servers the bot user is in, and which have removed it. This is kept in memory, so no
//! method waits for the disk.

use std::collections::HashSet;
use std::time::{Duration, SystemTime};

use dashmap::DashMap;

use super::ServerId;

/// How long a server's data outlives the bot's removal from it.
const GRACE: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// Whether the bot user is in a server, or when it was removed. A server that has the app without
/// its bot user has no `Presence`, because Discord never says when such a server removes the app.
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

    /// Records that the server has the app, with or without its bot user. Returns whether that
    /// cancelled a removal.
    pub fn authorised(&self, id: ServerId) -> bool {
        self.0.remove_if(&id, |_, presence| *presence != Presence::Seen).is_some()
    }

    /// Catches up on the joins and removals that happened while the bot was offline. `present`
    /// holds the servers that the bot is in. It covers only those for which `is_listed` is true,
    /// such as one shard's, so the others are left alone.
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
