//! A battle as it is asked: who meets whom, under which rules.

use std::ops::{Index, IndexMut};

use super::{Bounce, Catalog, Fleet, Rules, UnitId};
use crate::phrase::choices;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Attacker,
    Defender,
}

choices!(Side { Attacker => "attacker", Defender => "defender" });

impl Side {
    pub fn enemy(self) -> Self {
        match self {
            Self::Attacker => Self::Defender,
            Self::Defender => Self::Attacker,
        }
    }
}

/// One of a thing for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sides<T> {
    pub attacker: T,
    pub defender: T,
}

impl<T> Sides<T> {
    pub fn new(mut of: impl FnMut(Side) -> T) -> Self {
        Self { attacker: of(Side::Attacker), defender: of(Side::Defender) }
    }
}

impl<T> Index<Side> for Sides<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Attacker => &self.attacker,
            Side::Defender => &self.defender,
        }
    }
}

impl<T> IndexMut<Side> for Sides<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Attacker => &mut self.attacker,
            Side::Defender => &mut self.defender,
        }
    }
}

/// A bonus: 100 doubles a figure.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Percent(f64);

impl Percent {
    pub const MAX: f64 = 200_000.0;

    /// Keeps two decimals.
    pub fn new(percent: f64) -> Option<Self> {
        (0.0..=Self::MAX).contains(&percent).then(|| Self((percent * 100.0).round().abs() / 100.0))
    }

    pub fn get(self) -> f64 {
        self.0
    }

    fn on(self, figure: f64) -> f64 {
        figure * (100.0 + self.0) / 100.0
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bonus {
    pub attack: Percent,
    pub shield: Percent,
    pub armour: Percent,
}

/// One unit's figures after its side's bonuses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figures {
    pub attack: f64,
    pub shield: f64,
    pub hull: f64,
    pub regen: f64,
}

/// How many times a battle is fought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Runs(u32);

impl Runs {
    pub const MAX: Self = Self(100_000);

    pub fn new(runs: u64) -> Option<Self> {
        u32::try_from(runs).ok().map(Self).filter(|&runs| runs.0 > 0 && runs <= Self::MAX)
    }

    pub const fn get(self) -> u32 {
        self.0
    }
}

/// Enough to put a chance within two points of the model's, nineteen times in twenty.
impl Default for Runs {
    fn default() -> Self {
        Self(3_000)
    }
}

#[derive(Clone)]
pub struct Battle<'a> {
    pub catalog: &'a Catalog,
    pub rules: &'a Rules,
    pub fleets: Sides<Fleet>,
    pub bonuses: Sides<Bonus>,
    pub bounce: Bounce,
    pub runs: Runs,
    pub seed: u64,
}

impl Battle<'_> {
    pub fn figures(&self, side: Side, unit: UnitId) -> Figures {
        let (unit, bonus) = (&self.catalog[unit], self.bonuses[side]);
        Figures {
            attack: bonus.attack.on(unit.attack),
            shield: bonus.shield.on(unit.shield),
            hull: bonus.armour.on(unit.hull),
            regen: self.rules.regen(unit.class),
        }
    }
}
