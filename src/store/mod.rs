//! Each server's settings and builds: read from a map, written through to SQLite.
//!
//! Reading never waits for the disk. Every other method does, so call it off the executor.

mod file;
mod rows;

use std::collections::HashSet;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use dashmap::DashMap;
use rusqlite::Connection;

pub use file::{OpenError, backup, inspect};

use crate::answer::Server;

/// How long a server's data outlives the bot's removal from it.
pub const GRACE: Duration = Duration::from_secs(30 * 24 * 60 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ServerId(pub u64);

pub struct Store {
    servers: DashMap<ServerId, Arc<Server>>,
    /// When the bot was removed, for servers that have data.
    removals: DashMap<ServerId, SystemTime>,
    /// The maps change only under this lock and after a commit, so they never disagree with the file.
    file: Mutex<Connection>,
}

impl Store {
    /// Creates the file if there is none. One that cannot be read whole is left untouched.
    pub fn open(path: &Path) -> Result<Self, OpenError> {
        let (file, contents) = file::open(path)?;
        Ok(Self {
            servers: contents
                .servers
                .into_iter()
                .map(|(id, server)| (id, Arc::new(server)))
                .collect(),
            removals: contents.removals.into_iter().collect(),
            file: Mutex::new(file),
        })
    }

    pub fn server(&self, id: ServerId) -> Arc<Server> {
        self.servers.get(&id).map(|server| Arc::clone(&server)).unwrap_or_default()
    }

    /// Applies `change` to the latest state. Once this returns `Ok(Ok(_))`, the change is on the disk.
    pub fn change<T, E>(
        &self,
        id: ServerId,
        change: impl FnOnce(&mut Server) -> Result<T, E>,
    ) -> rusqlite::Result<Result<T, E>> {
        let mut file = self.file();
        let before = self.server(id);
        let mut after = Server::clone(&before);
        let outcome = change(&mut after);
        if outcome.is_ok() {
            let transaction = file.transaction()?;
            rows::write(&transaction, id, &before, &after)?;
            transaction.commit()?;
            if after == Server::default() {
                self.servers.remove(&id);
            } else {
                self.servers.insert(id, Arc::new(after));
            }
        }
        Ok(outcome)
    }

    pub fn is_removed(&self, id: ServerId) -> bool {
        self.removals.contains_key(&id)
    }

    /// Starts the grace period, unless it has started already.
    pub fn removed(&self, id: ServerId, now: SystemTime) -> rusqlite::Result<()> {
        let file = self.file();
        if self.servers.contains_key(&id) && !self.is_removed(id) {
            rows::set_removal(&file, id, Some(now))?;
            self.removals.insert(id, now);
        }
        Ok(())
    }

    pub fn returned(&self, id: ServerId) -> rusqlite::Result<()> {
        let file = self.file();
        if self.is_removed(id) {
            rows::set_removal(&file, id, None)?;
            self.removals.remove(&id);
        }
        Ok(())
    }

    /// Catches up on what happened offline. Of the servers that `is_listed` covers, the bot is in `present`.
    pub fn roll_call(
        &self,
        is_listed: impl Fn(ServerId) -> bool,
        present: &HashSet<ServerId>,
        now: SystemTime,
    ) -> rusqlite::Result<()> {
        let known: Vec<_> =
            self.servers.iter().map(|server| *server.key()).filter(|&id| is_listed(id)).collect();
        known.into_iter().try_for_each(|id| {
            if present.contains(&id) { self.returned(id) } else { self.removed(id, now) }
        })
    }

    /// Deletes the data of the `covered` servers whose grace is over, and says how many those were.
    pub fn purge(
        &self,
        covered: impl Fn(ServerId) -> bool,
        now: SystemTime,
    ) -> rusqlite::Result<usize> {
        let mut file = self.file();
        let is_over = |since: &SystemTime| now.duration_since(*since).is_ok_and(|age| age >= GRACE);
        let due: Vec<_> = self
            .removals
            .iter()
            .filter(|it| covered(*it.key()) && is_over(it.value()))
            .map(|it| *it.key())
            .collect();
        for &id in &due {
            let transaction = file.transaction()?;
            rows::write(&transaction, id, &self.server(id), &Server::default())?;
            rows::set_removal(&transaction, id, None)?;
            transaction.commit()?;
            self.servers.remove(&id);
            self.removals.remove(&id);
        }
        Ok(due.len())
    }

    fn file(&self) -> MutexGuard<'_, Connection> {
        // A panic rolls its transaction back, so what the lock guards is still sound.
        self.file.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests;
