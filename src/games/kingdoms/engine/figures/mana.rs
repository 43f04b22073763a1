//! Mana, and the sacred sites that it comes from.

use serde::Serialize;

/// An amount of mana.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize)]
pub struct Mana(pub f64);

/// The mana in a player's pool at tick 0.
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

/// The default is the storage of the game's own monarchs.
impl Default for StartingMana {
    fn default() -> Self {
        Self(5_000)
    }
}

/// The least income, in mana per second, that a build must end with to meet a goal.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating {
    hundredths: u16,
}

impl Rating {
    /// The building misses the site: it stores, but earns nothing.
    pub const MISSED: Self = Self { hundredths: 0 };
    pub const SINGLE: Self = Self { hundredths: 100 };
    pub const ONE_AND_A_HALF: Self = Self { hundredths: 150 };
    /// The ratings that cover nearly all maps.
    pub const USUAL: &[Self] =
        &[Self::MISSED, Self::SINGLE, Self::ONE_AND_A_HALF, Self { hundredths: 200 }];
    pub const MAX_FACTOR: f64 = 10.0;

    /// Returns `None` unless `factor` is from 0 to [`Self::MAX_FACTOR`] with at most two decimals.
    pub fn new(factor: f64) -> Option<Self> {
        let rating = Self { hundredths: (factor * 100.0).round() as u16 };
        (rating.factor() == factor && factor <= Self::MAX_FACTOR).then_some(rating)
    }

    pub fn factor(self) -> f64 {
        f64::from(self.hundredths) / 100.0
    }
}

impl Default for Rating {
    fn default() -> Self {
        Self::SINGLE
    }
}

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

    /// Returns the best `count` of the sites, or all of them if there are no more.
    pub(crate) fn first(&self, count: usize) -> Self {
        Self(self.0.iter().copied().take(count).collect())
    }
}

impl Default for Sites {
    fn default() -> Self {
        Self(vec![Rating::SINGLE; 3])
    }
}
