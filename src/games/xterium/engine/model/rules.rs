//! The model's parameters. The defaults that the guide does not state are assumptions.

use serde::Deserialize;

use crate::games::xterium::engine::{Class, Kind, Resources, Unit};

/// The percentage of a full shield below which a shot does nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounce(f64);

impl Bounce {
    pub const NONE: Self = Self(0.0);

    /// Keeps six decimals, which is enough for any share that a clone of the game uses.
    pub fn new(percent: f64) -> Option<Self> {
        (0.0..=100.0).contains(&percent).then(|| Self((percent * 1e6).round().abs() / 1e6))
    }

    pub fn percent(self) -> f64 {
        self.0
    }

    /// Returns the least damage that does not bounce off a full shield of this strength.
    pub fn weakest_shot(self, shield: f64) -> f64 {
        shield * self.0 / 100.0
    }
}

/// 1% is the genre's usual figure. The players' guide says only that there is such a threshold.
impl Default for Bounce {
    fn default() -> Self {
        Self(1.0)
    }
}

/// A figure each for light, medium and heavy units.
type ByClass = [f64; 3];

/// The parameters that an operator can set under `[xterium.model]`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    pub max_rounds: u32,
    /// The damage of an extra shot of rapid fire, as a multiple of a first shot's.
    pub rapid_fire_damage: f64,
    /// The share of a destroyed ship's cost that becomes debris.
    pub debris_ships: f64,
    /// The same share for destroyed defence.
    pub debris_defence: f64,
    /// Whether deuterium becomes debris too, beside metal and crystal.
    pub debris_deuterium: bool,
    /// The share of a full shield that comes back each round.
    pub regen: ByClass,
    /// The power by which the chance to explode grows with damage.
    pub focus: f64,
    /// How far a group's damage may stray from its mean in a round.
    #[serde(rename = "luck")]
    pub damage_spread: f64,
    pub defence_repair: Repair,
    pub type_factor: TypeFactors,
}

/// The share of the lost defence that comes back after a battle.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(untagged, expecting = "a share, or a list of the least and the most")]
pub enum Repair {
    Exactly(f64),
    Between([f64; 2]),
}

impl Repair {
    /// Returns the least and the greatest share, in that order.
    pub fn ends(self) -> [f64; 2] {
        match self {
            Self::Exactly(share) => [share; 2],
            Self::Between([a, b]) => {
                if a > b {
                    [b, a]
                } else {
                    [a, b]
                }
            }
        }
    }
}

/// The factor on the damage that each type of weapon does to each class of unit.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TypeFactors {
    laser: ByClass,
    ion: ByClass,
    plasma: ByClass,
    gravity: ByClass,
}

impl Default for TypeFactors {
    fn default() -> Self {
        Self { laser: [1.0; 3], ion: [1.0; 3], plasma: [1.0; 3], gravity: [1.0; 3] }
    }
}

impl TypeFactors {
    /// Returns the factors in the order of [`Unit::weapons`].
    fn all(&self) -> [ByClass; 4] {
        [self.laser, self.ion, self.plasma, self.gravity]
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            max_rounds: 10,
            rapid_fire_damage: 1.5,
            debris_ships: 0.5,
            debris_defence: 0.0,
            debris_deuterium: false,
            regen: [0.2, 0.25, 0.3],
            focus: 2.0,
            damage_spread: 0.1,
            defence_repair: Repair::Between([0.5, 0.7]),
            type_factor: TypeFactors::default(),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("`{key}` must be from {least} to {most}")]
pub struct OutOfRange {
    key: &'static str,
    least: f64,
    most: f64,
}

impl Rules {
    pub fn checked(self) -> Result<Self, OutOfRange> {
        let check = |key, values: &[f64], least, most| {
            let is_within = values.iter().all(|value| (least..=most).contains(value));
            if is_within { Ok(()) } else { Err(OutOfRange { key, least, most }) }
        };
        check("max_rounds", &[self.max_rounds.into()], 1.0, 30.0)?;
        check("rapid_fire_damage", &[self.rapid_fire_damage], 0.0, 100.0)?;
        check("debris_ships", &[self.debris_ships], 0.0, 1.0)?;
        check("debris_defence", &[self.debris_defence], 0.0, 1.0)?;
        check("regen", &self.regen, 0.0, 1.0)?;
        check("focus", &[self.focus], 1.0, 10.0)?;
        check("luck", &[self.damage_spread], 0.0, 1.0)?;
        check("defence_repair", &self.defence_repair.ends(), 0.0, 1.0)?;
        check("type_factor", self.type_factor.all().as_flattened(), 0.0, 100.0)?;
        Ok(self)
    }

    pub(crate) fn regen(&self, class: Class) -> f64 {
        self.regen[class as usize]
    }

    /// Returns the factor on the shooter's damage against a class: the mean of the type factors,
    /// weighted by the shares of its weapons.
    pub(crate) fn edge(&self, shooter: &Unit, target: Class) -> f64 {
        let weapons = shooter.weapons.iter().zip(self.type_factor.all());
        let gains = weapons.map(|(share, factors)| share * (factors[target as usize] - 1.0));
        (1.0 + gains.sum::<f64>()).max(0.0)
    }

    /// What one destroyed `unit` leaves in orbit.
    pub(crate) fn debris(&self, unit: &Unit) -> Resources {
        let share = match unit.kind {
            Kind::Ship => self.debris_ships,
            Kind::Defence => self.debris_defence,
        };
        let deuterium = if self.debris_deuterium { unit.cost.deuterium } else { 0.0 };
        Resources { deuterium, ..unit.cost } * share
    }
}
