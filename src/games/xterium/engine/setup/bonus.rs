//! A player's bonuses, typed or worked out from his research.

use std::collections::BTreeMap;

use crate::games::xterium::engine::Unit;
use crate::phrase::{Choice, choices};

/// A bonus in percent, so that 100 doubles a figure.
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

    /// Returns `figure` with this bonus applied.
    pub(crate) fn on(self, figure: f64) -> f64 {
        figure * (100.0 + self.0) / 100.0
    }
}

/// What a bonus or a research improves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tech {
    Attack,
    Shield,
    Armour,
    Laser,
    Ion,
    Plasma,
    Gravity,
}

choices!(Tech {
    Attack => "attack",
    Shield => "shield",
    Armour => "armour",
    Laser => "laser",
    Ion => "ion",
    Plasma => "plasma",
    Gravity => "gravity",
});

impl Tech {
    pub const MAIN: [Self; 3] = [Self::Attack, Self::Shield, Self::Armour];
    /// The types of weapon, in the order of [`Unit::weapons`].
    pub const WEAPONS: [Self; 4] = [Self::Laser, Self::Ion, Self::Plasma, Self::Gravity];

    /// Returns the bonus that a level of this research gives, or `None` if it is too large. The
    /// formulas follow a clone's help texts, since the live game's are not public.
    pub fn at_level(self, level: u64) -> Option<Percent> {
        let level = level as f64;
        Percent::new(match self {
            Self::Attack | Self::Shield | Self::Armour => {
                ((level + 1.0) * (level + 1.0) / 4.0).floor()
            }
            Self::Laser | Self::Ion | Self::Plasma => 2.0 * level,
            Self::Gravity => 4.0 * level,
        })
    }
}

impl Tech {
    /// Returns what a bonus becomes after `levels` more levels of its research.
    fn raised(self, Percent(percent): Percent, levels: f64) -> Percent {
        let raised = match self {
            Self::Attack | Self::Shield | Self::Armour => {
                (percent.sqrt().max(0.5) + levels / 2.0).powi(2)
            }
            Self::Laser | Self::Ion | Self::Plasma => percent + 2.0 * levels,
            Self::Gravity => percent + 4.0 * levels,
        };
        Percent(raised.min(Percent::MAX))
    }
}

/// A player's known bonuses. A bonus that is not known counts as 0.
#[derive(Clone, Debug, Default)]
pub struct Bonus(BTreeMap<Tech, Percent>);

impl Bonus {
    pub fn get(&self, tech: Tech) -> Percent {
        self.0.get(&tech).copied().unwrap_or_default()
    }

    /// Sets a bonus. If it has a different value already, keeps that one and returns false.
    pub(crate) fn set(&mut self, tech: Tech, percent: Percent) -> bool {
        *self.0.entry(tech).or_insert(percent) == percent
    }

    /// Whether at least one bonus is known.
    pub fn is_known(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn has(&self, tech: Tech) -> bool {
        self.0.contains_key(&tech)
    }

    /// Returns these bonuses, with the unknown ones taken from `weaker`.
    pub fn or(&self, weaker: &Self) -> Self {
        weaker.0.iter().chain(&self.0).map(|(&tech, &percent)| (tech, percent)).collect()
    }

    /// Returns these bonuses, with those of `techs` multiplied by `factor`.
    pub(crate) fn times(&self, techs: &[Tech], factor: f64) -> Self {
        let scaled = |(&tech, &Percent(percent)): (&Tech, &Percent)| {
            let factor = if techs.contains(&tech) { factor } else { 1.0 };
            (tech, Percent((percent * factor).min(Percent::MAX)))
        };
        self.0.iter().map(scaled).collect()
    }

    /// Returns the bonuses after `levels` more levels of every research.
    pub(crate) fn raised(&self, levels: f64) -> Self {
        Tech::ALL.iter().map(|&tech| (tech, tech.raised(self.get(tech), levels))).collect()
    }

    /// Returns a unit's attack after the attack bonus and the bonuses for its types of weapon.
    pub(crate) fn attack(&self, unit: &Unit) -> f64 {
        let gains =
            unit.weapons.iter().zip(Tech::WEAPONS).map(|(share, tech)| share * self.get(tech).0);
        Percent(gains.sum()).on(self.get(Tech::Attack).on(unit.attack))
    }
}

impl PartialEq for Bonus {
    fn eq(&self, other: &Self) -> bool {
        self.0.keys().chain(other.0.keys()).all(|&tech| self.get(tech) == other.get(tech))
    }
}

impl FromIterator<(Tech, Percent)> for Bonus {
    fn from_iter<I: IntoIterator<Item = (Tech, Percent)>>(percents: I) -> Self {
        Self(percents.into_iter().collect())
    }
}
