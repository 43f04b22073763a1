//! What a unit is in the field: its hit points, speed and weapons.

use serde::{Deserialize, Serialize};

use crate::games::kingdoms::engine::figures::Tick;
use crate::phrase::choices;

/// Where a unit moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Domain {
    Ground,
    Hover,
    Water,
    Air,
    #[default]
    Fixed,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Body {
    pub domain: Domain,
    /// Its width in cells.
    pub footprint: f64,
    /// Pixels a tick. Each unit in a game draws 90% to 110% of this.
    pub speed: f64,
    pub hit_points: u32,
    /// What a weapon's multipliers know it by.
    pub category: String,
    /// Whether it fires one weapon at a time.
    pub switches_weapons: bool,
    /// Personal mana a second, which never comes from the pool.
    pub recharge: f64,
    #[serde(default)]
    pub weapons: Vec<Weapon>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Effect {
    /// One loss of hit points.
    Hit,
    /// A storm, quake or vortex.
    Repeating,
    Paralyse,
    Capture,
    Stone,
    Freeze,
    /// The blast of a dying unit.
    Death,
}

choices!(Effect {
    Hit => "hit",
    Repeating => "repeating",
    Paralyse => "paralyse",
    Capture => "capture",
    Stone => "stone",
    Freeze => "freeze",
    Death => "death",
});

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weapon {
    /// In English, as the game's files have it.
    pub name: String,
    pub effect: Effect,
    pub damage: f64,
    /// `category:factor`, with spaces between.
    pub(crate) multipliers: String,
    /// In seconds.
    pub reload: f64,
    /// In pixels. `None` for melee.
    pub range: Option<f64>,
    pub min_range: f64,
    /// Personal mana a shot.
    pub mana: f64,
    pub hits_air: bool,
}

impl Body {
    /// One that switches weapons is assumed to keep to its first.
    pub fn weapons_in_use(&self) -> impl Iterator<Item = &Weapon> + Clone {
        let fired = self.weapons.iter().filter(|weapon| weapon.effect != Effect::Death);
        fired.take(if self.switches_weapons { 1 } else { usize::MAX })
    }

    /// A mod may leave a unit's figures out.
    pub fn is_known(&self) -> bool {
        self.hit_points > 0
    }

    pub fn is_armed(&self) -> bool {
        self.weapons_in_use().next().is_some()
    }

    /// Whether hits and reloads say all about its fights. So they do if it is unarmed.
    pub fn is_covered(&self) -> bool {
        self.is_known()
            && self.weapons_in_use().all(|it| it.effect == Effect::Hit && it.mana == 0.0)
    }

    /// A straight walk on flat ground. `None` for a building that would have to move.
    pub fn walk(&self, pixels: f64) -> Option<Tick> {
        if pixels <= 0.0 {
            return Some(Tick::ZERO);
        }
        (self.speed > 0.0).then(|| Tick((pixels / self.speed).ceil() as u32))
    }

    /// How long after the unit's finish it has the mana for a spell. `None` if that costs none.
    pub fn first_cast(&self, spell: &Weapon) -> Option<Tick> {
        let ticks = f64::from(Tick::SECOND.0) * spell.mana / self.recharge;
        (spell.mana > 0.0 && self.recharge > 0.0).then(|| Tick(ticks.ceil() as u32))
    }
}

impl Weapon {
    /// The game varies each reload by up to 20%.
    pub fn reload_ticks(&self) -> u32 {
        ((f64::from(Tick::SECOND.0) * self.reload).round() as u32).max(1)
    }

    /// The hit points that one shot takes from `target`, which is 0 if it cannot be hit.
    /// `level` is the shooter's as a veteran.
    pub fn hit(&self, target: &Body, level: u8) -> u32 {
        if target.domain == Domain::Air && !self.hits_air {
            return 0;
        }
        let mut multipliers = self.multipliers.split(' ').filter_map(|it| it.split_once(':'));
        let own = multipliers.find(|(category, _)| *category == target.category);
        let multiplier = own.and_then(|(_, factor)| factor.parse().ok()).unwrap_or(1.0);
        (self.damage * multiplier * (1.0 + f64::from(level) / 10.0)) as u32
    }

    /// In pixels between centres.
    pub fn reach(&self, shooter: &Body, target: &Body) -> f64 {
        self.range.unwrap_or(8.0 * (shooter.footprint + target.footprint) + 8.0)
    }
}
