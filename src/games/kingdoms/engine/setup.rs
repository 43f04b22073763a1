//! The settings that a build is run with.

use super::{Rating, StartingMana, Tick};
use crate::phrase::choices;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    #[default]
    Aramon,
    Taros,
    Veruna,
    Zhon,
    Creon,
}

choices!(Side {
    Aramon => "aramon",
    Taros => "taros",
    Veruna => "veruna",
    Zhon => "zhon",
    Creon => "creon",
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Balance {
    #[default]
    Standard,
    Crusades,
}

choices!(Balance { Standard => "standard", Crusades => "crusades" });

/// A player's allowance for walking or for leaving a factory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Delay(Tick);

impl Delay {
    pub const MAX_SECONDS: f64 = 600.0;

    pub fn from_seconds(seconds: f64) -> Option<Self> {
        let is_allowed = (0.0..=Self::MAX_SECONDS).contains(&seconds);
        Tick::from_seconds(seconds).filter(|_| is_allowed).map(Self)
    }

    pub fn ticks(self) -> Tick {
        self.0
    }
}

/// Every setting that affects ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mana: StartingMana,
    pub side: Side,
    pub balance: Balance,
    /// The rating for lodestones that name none.
    pub site: Rating,
    /// Before each job of a walking builder, and before it starts to help.
    pub walk: Delay,
    /// Between a factory's units.
    pub rollout: Delay,
}
