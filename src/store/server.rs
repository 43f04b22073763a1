//! A server's settings, saved builds and mods, and who may change a build.

use std::collections::BTreeMap;

use super::mods::{MAX_MODS, SavedMod};
use crate::param::{MOD, ModChoice, ModName, Values};
use crate::phrase::{key, nearest};
use crate::report::harmless;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ServerId(pub u64);

pub const MAX_BUILDS: usize = 200;
/// For a member who is no manager.
pub const MAX_BUILDS_EACH: usize = 25;
/// The likeness, from 0 to 1, from which a name is taken for a slip of another.
const ALIKE: f64 = 0.7;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedBuild {
    pub name: String,
    /// As typed, so that it follows the options of whoever runs it.
    pub text: String,
    pub author: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct Member {
    pub id: u64,
    pub is_manager: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denied {
    Unknown,
    NotYours,
    Full,
    TooManyOfYours,
}

/// All that one server has stored.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Server {
    pub settings: Values,
    /// By the key of their names.
    pub builds: BTreeMap<String, SavedBuild>,
    /// In the order of their names.
    pub mods: Vec<SavedMod>,
}

impl Server {
    /// The names of the saved builds that hold `typed`.
    pub fn build_names(&self, typed: &str) -> Vec<String> {
        let typed = key(typed);
        let found = self.builds.iter().filter(|(key, _)| key.contains(&typed));
        found.map(|(_, build)| build.name.clone()).collect()
    }

    pub fn build(&self, name: &str) -> Option<&SavedBuild> {
        self.builds.get(&key(&tidy_name(name)))
    }

    /// The build whose name `typed` is a likely slip of.
    pub fn nearest_build(&self, typed: &str) -> Option<&SavedBuild> {
        nearest(typed, self.builds.iter().map(|(key, build)| (key.as_str(), build)), ALIKE)
    }

    /// Adds a build or replaces one, which then stays its first author's. Gives the replaced one.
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

    /// The same figures are as good under another name.
    pub fn find_mod(&self, choice: &ModChoice) -> Option<&SavedMod> {
        let named = self.mods.iter().find(|saved| Some(&saved.name) == choice.name());
        let &ModChoice::Pinned(_, version) = choice else { return named };
        named.into_iter().chain(&self.mods).find(|saved| saved.version() == version)
    }

    pub fn has_room_for(&self, name: &ModName) -> bool {
        self.mods.len() < MAX_MODS || self.mods.iter().any(|saved| saved.name == *name)
    }

    /// Gives the one that it replaces.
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

    /// Says whether it was the server's default, which it then is no longer.
    pub fn remove_mod(&mut self, name: &ModName) -> Result<bool, Denied> {
        let at = self.mods.iter().position(|saved| saved.name == *name).ok_or(Denied::Unknown)?;
        self.mods.remove(at);
        let was_default = self.settings.get(&MOD).is_some_and(|it| it.name() == Some(name));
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

/// A name on one line and with single spaces.
pub fn tidy_name(name: &str) -> String {
    harmless(name).split_whitespace().collect::<Vec<_>>().join(" ")
}
