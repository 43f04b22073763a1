//! Each server's settings, builds and mods, and each user's profile. They are read from maps in
//! memory, and every change is written through to SQLite.
//!
//! A method that returns a `Result` waits for the disk, so call it on a blocking thread. The other
//! methods never do.

mod copies;
mod disk;
mod error;
mod file;
mod format;
mod mods;
mod presence;
mod profile;
mod rows;
mod server;

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use dashmap::DashMap;
use rusqlite::Connection;
use tokio::sync::{AcquireError, OwnedSemaphorePermit, Semaphore};

pub use copies::{backup, restore};
pub use error::OpenError;
pub use file::inspect;
pub use format::{ModFinder, UpgradeBuild};
pub use mods::{MAX_MODS, SavedMod};
pub use presence::Presence;
pub use profile::Profile;
pub use server::{
    Denied, MAX_BUILDS, MAX_BUILDS_EACH, Member, SavedBuild, Server, ServerId, tidy_name,
};

use crate::param::AnyParam;
use presence::Presences;

pub struct Store {
    /// The servers that have data. The map changes only under the writer's lock and after a commit,
    /// so it never disagrees with the file.
    servers: DashMap<ServerId, Arc<Server>>,
    /// The profiles by user id. They change under the same rule as `servers`.
    profiles: DashMap<u64, Arc<Profile>>,
    /// Which servers have the bot. This changes in memory first, and [`Self::save_presence`] brings
    /// the file up to date.
    pub presence: Presences,
    writer: Mutex<Writer>,
    turns: Arc<Semaphore>,
}

struct Writer {
    file: Connection,
    /// The presences as the file has them. It stores them only for servers with data.
    presence: HashMap<ServerId, Presence>,
    /// This is the last field, so that it is dropped after the connection.
    _lock: disk::Lock,
}

impl Store {
    /// Opens the database, or creates it if there is none, and locks it against any other store. A
    /// file that cannot be read is left untouched.
    pub fn open(
        path: &Path,
        settings: &[AnyParam],
        upgrade: UpgradeBuild,
    ) -> Result<Self, OpenError> {
        let (file, lock, contents) = error::at(path, || file::open(path, settings, upgrade))?;
        for setting in &contents.unreadable {
            tracing::warn!("ignoring a stored setting that cannot be read: {setting}");
        }
        Ok(Self {
            servers: contents.servers.into_iter().collect(),
            profiles: contents.profiles.into_iter().collect(),
            presence: Presences(contents.presence.clone().into_iter().collect()),
            writer: Mutex::new(Writer { file, presence: contents.presence, _lock: lock }),
            turns: Arc::new(Semaphore::new(1)),
        })
    }

    pub fn server(&self, id: ServerId) -> Arc<Server> {
        self.servers.get(&id).map(|server| Arc::clone(&server)).unwrap_or_default()
    }

    pub fn profile(&self, user: u64) -> Arc<Profile> {
        self.profiles.get(&user).map(|profile| Arc::clone(&profile)).unwrap_or_default()
    }

    /// Applies `change` to a user's latest profile, and returns the profile as it was before. A
    /// profile that becomes empty is deleted, together with the user's id.
    pub fn change_profile(
        &self,
        user: u64,
        change: impl FnOnce(&mut Profile),
    ) -> rusqlite::Result<Arc<Profile>> {
        let (mut writer, before) = (self.writer(), self.profile(user));
        let mut profile = Profile::clone(&before);
        change(&mut profile);
        if profile != *before {
            writer.commit(|file| rows::write_profile(file, user, &profile).map(|()| Vec::new()))?;
            self.profiles.insert(user, Arc::new(profile));
            self.profiles.remove_if(&user, |_, profile| profile.is_empty());
        }
        Ok(before)
    }

    pub fn has_data(&self, id: ServerId) -> bool {
        self.servers.contains_key(&id)
    }

    pub fn is_removed(&self, id: ServerId) -> bool {
        matches!(self.presence.get(id), Some(Presence::Removed(_)))
    }

    /// A member's builds on every server.
    pub fn builds_by(&self, author: u64) -> Vec<(ServerId, SavedBuild)> {
        let mut found = Vec::new();
        for server in &self.servers {
            let own = server.builds.values().filter(|build| build.author == author);
            found.extend(own.map(|build| (*server.key(), build.clone())));
        }
        found.sort_by_key(|(id, _)| id.0);
        found
    }

    /// Waits for a turn to write, first come first served. Writers that wait here do not occupy a
    /// thread each, as they would at the writer's lock.
    pub async fn turn(&self) -> Result<OwnedSemaphorePermit, AcquireError> {
        Arc::clone(&self.turns).acquire_owned().await
    }

    /// Applies `change` to the latest state. Once this returns `Ok(Ok(_))`, the change is on the
    /// disk.
    pub fn change<T, E>(
        &self,
        id: ServerId,
        change: impl FnOnce(&mut Server) -> Result<T, E>,
    ) -> rusqlite::Result<Result<T, E>> {
        let mut writer = self.writer();
        let mut server = Server::clone(&self.server(id));
        let outcome = change(&mut server);
        if outcome.is_ok() {
            self.commit(&mut writer, |_| Ok(HashMap::from([(id, server)])))?;
        }
        Ok(outcome)
    }

    /// Adds a mod. If the server has one of the same name, that one is replaced and returned.
    pub fn add_mod(
        &self,
        id: ServerId,
        new: &SavedMod,
        figures: &[u8],
    ) -> rusqlite::Result<Result<Option<SavedMod>, Denied>> {
        let mut writer = self.writer();
        let mut server = Server::clone(&self.server(id));
        if !server.has_room_for(&new.name) {
            return Ok(Err(Denied::Full));
        }
        let replaced = server.add_mod(new.clone());
        self.commit(&mut writer, |file| {
            rows::write_mod(file, id, new, figures).map(|()| HashMap::from([(id, server)]))
        })?;
        Ok(Ok(replaced))
    }

    /// Reads a mod's figures from the file. Returns `None` if the mod has since been removed or
    /// replaced.
    pub fn mod_figures(&self, id: ServerId, saved: &SavedMod) -> rusqlite::Result<Option<Vec<u8>>> {
        rows::read_mod(&self.writer().file, id, saved)
    }

    /// Deletes a member's profile and their `chosen` builds on every server. Returns the number of
    /// builds deleted.
    pub fn forget_member(
        &self,
        member: u64,
        chosen: impl Fn(&(ServerId, SavedBuild)) -> bool,
    ) -> rusqlite::Result<usize> {
        let mut writer = self.writer();
        let builds = Vec::from_iter(self.builds_by(member).into_iter().filter(chosen));
        let mut changed = HashMap::new();
        for (id, gone) in &builds {
            let server = changed.entry(*id).or_insert_with(|| Server::clone(&self.server(*id)));
            server.builds.retain(|_, build| build != gone);
        }
        self.commit(&mut writer, |file| {
            rows::write_profile(file, member, &Profile::default()).map(|()| changed)
        })?;
        self.profiles.remove(&member);
        Ok(builds.len())
    }

    /// Deletes all of a server's data, and says whether it had any.
    pub fn forget_server(&self, id: ServerId) -> rusqlite::Result<bool> {
        let mut writer = self.writer();
        let had_data = self.has_data(id);
        self.commit(&mut writer, |_| Ok(HashMap::from([(id, Server::default())])))?;
        Ok(had_data)
    }

    /// Stores the presence of each server with data, if it differs from what the file has.
    pub fn save_presence(&self) -> rusqlite::Result<()> {
        let writer = &mut *self.writer();
        let unsaved: Vec<_> = self
            .servers
            .iter()
            .map(|server| (*server.key(), self.presence.get(*server.key())))
            .filter(|(id, presence)| writer.presence.get(id) != presence.as_ref())
            .collect();
        if unsaved.is_empty() {
            return Ok(());
        }
        writer.commit(|_| Ok(unsaved))
    }

    /// Deletes the data of the `covered` servers whose grace period is over. Returns the number of
    /// those servers.
    pub fn purge(
        &self,
        covered: impl Fn(ServerId) -> bool,
        now: SystemTime,
    ) -> rusqlite::Result<usize> {
        let mut writer = self.writer();
        let is_due = |id: &ServerId| covered(*id) && self.presence.is_past_grace(*id, now);
        let mut due = self.presence.ids();
        due.retain(|id| is_due(id) && self.has_data(*id));
        if !due.is_empty() {
            self.commit(&mut writer, |_| {
                // A server may have come back during the wait for the file.
                due.retain(is_due);
                Ok(due.iter().map(|&id| (id, Server::default())).collect())
            })?;
        }
        for id in self.presence.ids().into_iter().filter(|&id| !self.has_data(id)) {
            self.presence.0.remove_if(&id, |_, presence| *presence != Presence::Seen);
        }
        Ok(due.len())
    }

    /// Writes the servers that `changed` returns in one transaction, and then updates the map.
    /// `changed` is called inside the transaction, after any wait for the file.
    fn commit(
        &self,
        writer: &mut Writer,
        changed: impl FnOnce(&Connection) -> rusqlite::Result<HashMap<ServerId, Server>>,
    ) -> rusqlite::Result<()> {
        let mut servers = HashMap::new();
        writer.commit(|file| {
            servers = changed(file)?;
            let write = |(&id, after): (&ServerId, &Server)| {
                rows::write(file, id, &self.server(id), after)?;
                Ok((id, self.presence.get(id).filter(|_| *after != Server::default())))
            };
            servers.iter().map(write).collect()
        })?;
        for (id, server) in servers {
            if server == Server::default() {
                self.servers.remove(&id);
            } else {
                self.servers.insert(id, Arc::new(server));
            }
        }
        Ok(())
    }

    fn writer(&self) -> MutexGuard<'_, Writer> {
        // A panic rolls its transaction back, so what the lock guards is still sound.
        self.writer.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Writer {
    /// Commits what `write` does together with the presences that it returns.
    fn commit(
        &mut self,
        write: impl FnOnce(&Connection) -> rusqlite::Result<Vec<(ServerId, Option<Presence>)>>,
    ) -> rusqlite::Result<()> {
        let transaction = self.file.transaction()?;
        let mut presences = write(&transaction)?;
        presences.retain(|(id, presence)| self.presence.get(id) != presence.as_ref());
        for &(id, presence) in &presences {
            rows::set_presence(&transaction, id, presence)?;
        }
        transaction.commit()?;
        for (id, presence) in presences {
            match presence {
                Some(presence) => self.presence.insert(id, presence),
                None => self.presence.remove(&id),
            };
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
