//! A server's settings, saved builds and mods, and who may change a build.

use std::collections::BTreeMap;

use super::mods::{MAX_MODS, SavedMod};
use crate::param::{MOD, ModChoice, ModName, Values};
use crate::phrase::{key, nearest};
use crate::report::harmless;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ServerId(pub u64);

/// The most builds that one server may save.
pub const MAX_BUILDS: usize = 200;
/// The most builds that one member may save on a server. It does not apply to managers.
pub const MAX_BUILDS_EACH: usize = 25;
/// How similar a typed name must be to a saved one, from 0 to 1, to count as a misspelling of it.
const ALIKE: f64 = 0.7;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedBuild {
    pub name: String,
    /// The build as it was typed, so that it follows the options of whoever runs it.
    pub text: String,
    pub author: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct Member {
    pub id: u64,
    pub is_manager: bool,
}

/// Why a change to a server's builds or mods is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denied {
    /// There is no build or mod of that name.
    Unknown,
    NotYours,
    /// The server has as many builds, or as many mods, as it may.
    Full,
    TooManyOfYours,
}

/// All that one server has stored.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Server {
    pub settings: Values,
    /// The saved builds by the [`key`] of their name, which ignores case, accents and spacing.
    pub builds: BTreeMap<String, SavedBuild>,
    /// The mods, sorted by name.
    pub mods: Vec<SavedMod>,
}

impl Server {
    /// Returns the names of saved builds that contain `typed`, for autocomplete.
    pub fn build_names(&self, typed: &str) -> Vec<String> {
        let typed = key(typed);
        let found = self.builds.iter().filter(|(key, _)| key.contains(&typed));
        found.map(|(_, build)| build.name.clone()).collect()
    }

    pub fn build(&self, name: &str) -> Option<&SavedBuild> {
        self.builds.get(&key(&tidy_name(name)))
    }

    /// Finds the build whose name `typed` is probably a misspelling of.
    pub fn nearest_build(&self, typed: &str) -> Option<&SavedBuild> {
        nearest(typed, self.builds.iter().map(|(key, build)| (key.as_str(), build)), ALIKE)
    }

    /// Adds a build, or replaces the one of that name and returns it. A build keeps its first
    /// author when it is replaced.
    pub fn save(
        &mut self,
        member: Member,
        name: &str,
        text: &str,
    ) -> Result<Option<SavedBuild>, Denied> {
        let own = self.builds.values().filter(|build| build.author == member.id).count();
        let author = match self.changeable(member, name) {
            Ok(replaced) => replaced.author,
            Err(Denied::Unknown) if self.builds.len() >= MAX_BUILDS => return Err(Denied::Full),
            Err(Denied::Unknown) if member.is_manager || own < MAX_BUILDS_EACH => member.id,
            Err(Denied::Unknown) => return Err(Denied::TooManyOfYours),
            Err(denied) => return Err(denied),
        };
        let build = SavedBuild { name: name.to_owned(), text: text.to_owned(), author };
        Ok(self.builds.insert(key(name), build))
    }

    pub fn delete(&mut self, member: Member, name: &str) -> Result<SavedBuild, Denied> {
        self.changeable(member, name)?;
        self.builds.remove(&key(&tidy_name(name))).ok_or(Denied::Unknown)
    }

    /// Finds the chosen mod. A choice that pins a version also matches a mod of another name with
    /// that version, since the figures are the same.
    pub fn find_mod(&self, choice: &ModChoice) -> Option<&SavedMod> {
        let named = self.mods.iter().find(|saved| Some(&saved.name) == choice.name());
        let &ModChoice::Pinned(_, version) = choice else { return named };
        named.into_iter().chain(&self.mods).find(|saved| saved.version() == version)
    }

    pub fn has_room_for(&self, name: &ModName) -> bool {
        self.mods.len() < MAX_MODS || self.mods.iter().any(|saved| saved.name == *name)
    }

    /// Adds a mod, and returns the one of the same name that it replaces, if any.
    pub(super) fn add_mod(&mut self, new: SavedMod) -> Option<SavedMod> {
        match self.mods.binary_search_by(|saved| saved.name.cmp(&new.name)) {
            Ok(at) => Some(std::mem::replace(&mut self.mods[at], new)),
            Err(at) => {
                self.mods.reserve_exact(1);
                self.mods.insert(at, new);
                None
            }
        }
    }

    /// Removes a mod, and returns whether it was the server's default. If so, that setting is
    /// cleared.
    pub fn remove_mod(&mut self, name: &ModName) -> Result<bool, Denied> {
        let at = self.mods.iter().position(|saved| saved.name == *name).ok_or(Denied::Unknown)?;
        self.mods.remove(at);
        let was_default = self.settings.get(&MOD).is_some_and(|choice| choice.name() == Some(name));
        self.settings.retain(|id, _| !was_default || id != MOD.any.id);
        Ok(was_default)
    }

    fn changeable(&self, member: Member, name: &str) -> Result<&SavedBuild, Denied> {
        let build = self.build(name).ok_or(Denied::Unknown)?;
        if member.is_manager || build.author == member.id {
            Ok(build)
        } else {
            Err(Denied::NotYours)
        }
    }
}

/// Puts a name on one line with single spaces, and makes it safe to show.
pub fn tidy_name(name: &str) -> String {
    harmless(name).split_whitespace().collect::<Vec<_>>().join(" ")
}
