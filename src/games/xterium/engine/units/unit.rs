//! A ship or a defence, before any bonus.

use std::iter::Sum;
use std::ops::{Add, Mul};

use crate::phrase::{Language, choices};

const SOLAR_SATELLITE: u64 = 212;
/// The three shield domes and the Orbital Defence Platform.
const ONE_A_PLANET: [u64; 4] = [407, 408, 409, 411];

/// A unit's place in its catalog.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct UnitId(pub(crate) usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Ship,
    Defence,
}

choices!(Kind { Ship => "ship", Defence => "defence" });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Light,
    Medium,
    Heavy,
}

choices!(Class { Light => "light", Medium => "medium", Heavy => "heavy" });

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Resources {
    pub metal: f64,
    pub crystal: f64,
    pub deuterium: f64,
}

impl Resources {
    pub fn map(self, change: impl Fn(f64) -> f64) -> Self {
        Self {
            metal: change(self.metal),
            crystal: change(self.crystal),
            deuterium: change(self.deuterium),
        }
    }

    pub fn total(self) -> f64 {
        self.metal + self.crystal + self.deuterium
    }
}

impl Mul<f64> for Resources {
    type Output = Self;

    fn mul(self, by: f64) -> Self {
        self.map(|amount| amount * by)
    }
}

impl Add for Resources {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            metal: self.metal + other.metal,
            crystal: self.crystal + other.crystal,
            deuterium: self.deuterium + other.deuterium,
        }
    }
}

impl Sum for Resources {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), Add::add)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Unit {
    /// The game's own id, such as 204.
    pub code: u64,
    pub(super) english: String,
    pub(super) ukrainian: String,
    pub(crate) aliases: Vec<String>,
    pub kind: Kind,
    pub class: Class,
    pub cost: Resources,
    pub attack: f64,
    pub shield: f64,
    pub hull: f64,
    pub cargo: f64,
    /// The shares of its attack that are laser, ion, plasma and gravity. The rest has no type.
    pub weapons: [f64; 4],
}

impl Unit {
    /// Whether it can be sent on an attack, which defence and Solar Satellites cannot.
    pub fn can_attack(&self) -> bool {
        self.kind == Kind::Ship && self.code != SOLAR_SATELLITE
    }

    /// Whether it is made to fight, judged by its attack for its cost. The Battle Transporter's one
    /// gun is too weak to count.
    fn is_armed(&self) -> bool {
        300.0 * self.attack > self.cost.total()
    }

    /// Whether it is light or unarmed. Players send such ships beside their warships to draw fire.
    pub fn is_fodder(&self) -> bool {
        self.class == Class::Light || !self.is_armed()
    }

    /// Whether it neither fights nor carries cargo, so that it can only draw fire.
    pub fn is_decoy(&self) -> bool {
        !self.is_armed() && !self.is_carrier()
    }

    /// Whether it is a cargo ship: it is unarmed and holds more resources than it costs.
    pub fn is_carrier(&self) -> bool {
        !self.is_armed() && self.cargo > self.cost.total()
    }

    /// Whether a planet may have only one of it. This is assumed from other games of the genre.
    pub fn is_one_a_planet(&self) -> bool {
        ONE_A_PLANET.contains(&self.code)
    }

    pub fn name(&self, language: Language) -> &str {
        match language {
            Language::English => &self.english,
            Language::Ukrainian => &self.ukrainian,
        }
    }
}
