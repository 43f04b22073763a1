//! A server's settings and saved builds, and who may change a build.

use std::collections::BTreeMap;

use crate::param::Values;
use crate::phrase::key;
use crate::report::harmless;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ServerId(pub u64);

pub const MOST_BUILDS: usize = 200;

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
}

/// All that one server has stored.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Server {
    pub settings: Values,
    /// By the key of their names.
    pub builds: BTreeMap<String, SavedBuild>,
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

    /// Adds a build or replaces one, which then stays its first author's.
    pub fn save(&mut self, member: Member, name: &str, text: &str) -> Result<(), Denied> {
        let author = match self.changeable(member, name) {
            Ok(replaced) => replaced.author,
            Err(Denied::Unknown) if self.builds.len() < MOST_BUILDS => member.id,
            Err(Denied::Unknown) => return Err(Denied::Full),
            Err(denied) => return Err(denied),
        };
        self.builds
            .insert(key(name), SavedBuild { name: name.to_owned(), text: text.to_owned(), author });
        Ok(())
    }

    pub fn delete(&mut self, member: Member, name: &str) -> Result<SavedBuild, Denied> {
        self.changeable(member, name)?;
        self.builds.remove(&key(&tidy_name(name))).ok_or(Denied::Unknown)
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
