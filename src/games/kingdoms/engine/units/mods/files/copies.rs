//! Which of several copies of a text the game would use.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::error::BadMod;

/// In the game's order of precedence, as are the fields.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    Loose,
    Archived { date: Reverse<usize>, is_ufo: bool, name: Arc<str> },
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    pub origin: Origin,
    /// Of the file, or of its archive.
    pub path: Arc<str>,
    pub bytes: Vec<u8>,
}

#[derive(Default)]
pub struct Copies(BTreeSet<Version>);

impl Copies {
    pub fn add(&mut self, version: Version) {
        self.0.insert(version);
    }

    /// The one that is used, with each that differs from it.
    pub fn beaten(&self) -> impl Iterator<Item = (&Version, &Version)> {
        let differing = |best| self.0.iter().map(move |it| (best, it));
        self.0
            .first()
            .into_iter()
            .flat_map(differing)
            .filter(|(best, it): &(&Version, _)| best.bytes != it.bytes)
    }

    /// Two loose files, or two archives of one name, cannot both be installed.
    pub fn used(&self) -> Result<&[u8], BadMod> {
        let is_tie = |(best, other): &(&Version, &Version)| match (&best.origin, &other.origin) {
            (Origin::Archived { name, .. }, Origin::Archived { name: other, .. }) => name == other,
            (best, other) => best == other,
        };
        match self.beaten().find(is_tie) {
            Some((best, other)) => Err(BadMod::Twice([best, other].map(|it| it.path.to_string()))),
            None => Ok(self.0.first().map_or(&[], |it| &it.bytes)),
        }
    }
}
