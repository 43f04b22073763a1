//! How a side is named in an option.

use crate::phrase::key;

/// The ids of the game's own sides.
pub const SIDES: [&str; 5] = ["aramon", "taros", "veruna", "zhon", "creon"];

/// The letters and digits of a side's name or of its monarch's id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SideName(String);

impl SideName {
    const LONGEST: usize = 48;

    pub fn new(text: &str) -> Option<Self> {
        let name = String::from_iter(key(text).chars().filter(|c| c.is_alphanumeric()));
        (1..=Self::LONGEST).contains(&name.chars().count()).then_some(Self(name))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Default for SideName {
    fn default() -> Self {
        Self(SIDES[0].to_owned())
    }
}
