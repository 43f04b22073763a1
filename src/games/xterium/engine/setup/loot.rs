//! What a winner carries home, and the chance that the debris makes a moon.

use crate::games::xterium::engine::Resources;

/// How much of one resource lies on a planet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amount(u64);

impl Amount {
    pub const MAX: Self = Self(1_000_000_000_000_000);

    pub fn new(amount: u64) -> Option<Self> {
        (amount <= Self::MAX.0).then_some(Self(amount))
    }

    pub const fn get(self) -> u64 {
        self.0
    }
}

/// The percentage of each resource that a winner may take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plunder(f64);

impl Plunder {
    pub fn new(percent: f64) -> Option<Self> {
        (0.0..=100.0).contains(&percent).then(|| Self((percent * 100.0).round().abs() / 100.0))
    }

    pub fn percent(self) -> f64 {
        self.0
    }

    pub fn of(self, resources: Resources) -> Resources {
        resources.map(|amount| (amount * self.0 / 100.0).floor())
    }
}

/// Half is the usual share. One of the game's universes has raised it to 75%.
impl Default for Plunder {
    fn default() -> Self {
        Self(50.0)
    }
}

impl Resources {
    /// Returns the part of these resources that fits into `holds` of cargo space. They are loaded
    /// as in a clone of the game: up to a third with metal, half of the rest with crystal, then
    /// deuterium, then metal and crystal again.
    pub fn loaded(self, holds: f64) -> Self {
        let mut free = holds;
        let mut load = |amount: f64, parts: f64| {
            let taken = amount.min(free / parts).floor();
            free -= taken;
            taken
        };
        let (metal, crystal) = (load(self.metal, 3.0), load(self.crystal, 2.0));
        let deuterium = load(self.deuterium, 1.0);
        let metal = metal + load(self.metal - metal, 2.0);
        Self { metal, crystal: crystal + load(self.crystal - crystal, 1.0), deuterium }
    }

    /// Returns the least cargo space that takes all of these resources. The order of loading never
    /// fills the holds with metal alone, so this may be more than their sum.
    pub fn holds_needed(self) -> f64 {
        let most = 3 * self.total().ceil() as u64;
        crate::bisect::least(0..=most, |holds| self.loaded(holds as f64) == self).unwrap_or(most)
            as f64
    }
}

/// How much metal and crystal in the debris gives a 1% chance of a moon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoonDebris(u64);

impl MoonDebris {
    pub const MAX: Self = Self(1_000_000_000_000_000);
    /// The cap on a moon's chance, which is the game's own figure.
    pub const HIGHEST_CHANCE: f64 = 0.2;

    pub fn new(debris: u64) -> Option<Self> {
        (1..=Self::MAX.0).contains(&debris).then_some(Self(debris))
    }

    pub const fn get(self) -> u64 {
        self.0
    }

    pub fn chance(self, debris: Resources) -> f64 {
        ((debris.metal + debris.crystal) / self.0 as f64 / 100.0).min(Self::HIGHEST_CHANCE)
    }
}

/// The default is a guess, from the table of a clone that has the same ships.
impl Default for MoonDebris {
    fn default() -> Self {
        Self(1_000_000_000)
    }
}
