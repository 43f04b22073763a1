//! Mana, and the sacred sites that it comes from.

use serde::Serialize;

use crate::phrase::{Choice, choices};

/// An amount of mana.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize)]
pub struct Mana(pub f64);

/// What is in the pool at tick 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct StartingMana(u32);

impl StartingMana {
    pub const MAX: Self = Self(1_000_000);

    pub fn new(mana: impl TryInto<u32>) -> Option<Self> {
        mana.try_into().ok().map(Self).filter(|&mana| mana <= Self::MAX)
    }

    /// The game starts a player with all that his monarch can hold.
    pub fn filling(storage: Mana) -> Self {
        Self(storage.0 as u32).min(Self::MAX)
    }

    pub const fn get(self) -> u32 {
        self.0
    }
}

/// What the game's own monarchs hold.
impl Default for StartingMana {
    fn default() -> Self {
        Self(5_000)
    }
}

/// The mana per second that a goal wants at its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct LeastIncome(u32);

impl LeastIncome {
    pub const MAX: Self = Self(10_000);

    pub fn new(income: impl TryInto<u32>) -> Option<Self> {
        income.try_into().ok().map(Self).filter(|&income| income <= Self::MAX)
    }

    pub const fn get(self) -> u32 {
        self.0
    }
}

/// A sacred site's rating, which multiplies the income of what stands on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rating {
    /// The building misses the site: it stores, but earns nothing.
    Missed,
    #[default]
    Single,
    OneAndAHalf,
    Double,
}

impl Rating {
    pub fn new(factor: f64) -> Option<Self> {
        Self::ALL.iter().copied().find(|rating| rating.factor() == factor)
    }

    pub fn factor(self) -> f64 {
        match self {
            Self::Missed => 0.0,
            Self::Single => 1.0,
            Self::OneAndAHalf => 1.5,
            Self::Double => 2.0,
        }
    }
}

choices!(Rating { Missed => "0", Single => "1", OneAndAHalf => "1.5", Double => "2" });

/// The sacred sites within reach, best first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sites(Vec<Rating>);

impl Sites {
    pub const MAX: usize = 50;

    pub fn new(mut ratings: Vec<Rating>) -> Self {
        ratings.sort_by(|a, b| b.cmp(a));
        Self(ratings)
    }

    pub fn ratings(&self) -> &[Rating] {
        &self.0
    }
}

impl Default for Sites {
    fn default() -> Self {
        Self(vec![Rating::Single; 3])
    }
}
