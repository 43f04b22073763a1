//! Which of several copies of a text the game would use.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::error::BadMod;

/// Where a copy comes from. The derived order is the game's precedence: a loose file wins, then the
/// newest entry, then `.hpi` before `.ufo`, and then the archive whose name sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    Loose,
    Archived { date: Reverse<usize>, is_ufo: bool, name: Arc<str> },
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    pub origin: Origin,
    /// The path of the file, or of the archive that holds it.
    pub path: Arc<str>,
    pub bytes: Vec<u8>,
}

/// All the copies of one text, with the one that the game would use first.
#[derive(Default)]
pub struct Copies(BTreeSet<Version>);

impl Copies {
    pub fn add(&mut self, version: Version) {
        self.0.insert(version);
    }

    /// Pairs the copy that is used with each copy whose bytes differ from it.
    pub fn beaten(&self) -> impl Iterator<Item = (&Version, &Version)> {
        let differing = |best| self.0.iter().map(move |other| (best, other));
        self.0
            .first()
            .into_iter()
            .flat_map(differing)
            .filter(|(best, other): &(&Version, _)| best.bytes != other.bytes)
    }

    /// Returns the bytes of the copy that the game would use. It fails if a differing copy is also
    /// loose, or is in an archive of the same name, because the two could not both be installed.
    pub fn used(&self) -> Result<&[u8], BadMod> {
        let is_tie = |(best, other): &(&Version, &Version)| match (&best.origin, &other.origin) {
            (Origin::Archived { name, .. }, Origin::Archived { name: other, .. }) => name == other,
            (best, other) => best == other,
        };
        match self.beaten().find(is_tie) {
            Some((best, other)) => {
                Err(BadMod::Twice([best, other].map(|version| version.path.to_string())))
            }
            None => Ok(self.0.first().map_or(&[], |version| &version.bytes)),
        }
    }
}
