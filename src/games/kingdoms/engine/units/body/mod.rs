//! What a unit is in the field: its hit points, speed and weapons.

mod weapon;

pub use weapon::{Effect, Flight, Shot, Swing, Weapon};

use serde::{Deserialize, Serialize};

use crate::games::kingdoms::engine::figures::Tick;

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
    #[serde(default)]
    pub traits: Traits,
}

/// What a fight needs beside. Mods of format 3 were stored without it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Traits {
    /// In cells, from front to back. `None` for as much as its width.
    pub depth: Option<f64>,
    /// In pixels.
    pub sight: f64,
    /// It heals this share of its hit points in as many seconds as its build time.
    pub heal_time: f64,
    /// What its killer gains, and what it needs itself for each level as a veteran.
    pub experience: f64,
    pub is_never_veteran: bool,
    pub max_mana: f64,
    /// Whether it chooses targets without regard to their distance.
    pub fires_at_random: bool,
    /// Of a flyer that makes attack runs, in pixels. At 0 its weapon's range sets the length.
    pub run_length: Option<f64>,
    pub resists_capture: bool,
    pub resists_stone: bool,
    pub resists_freezing: bool,
    #[serde(default)]
    pub auras: Vec<Aura>,
    /// In 65,536ths of a circle a tick. A stored mod has it only in the text of its file.
    #[serde(default, skip_serializing)]
    pub turn_rate: f64,
}

impl Traits {
    /// The game's default.
    pub const EXPERIENCE: f64 = 666.0;
    /// An assumption: the median of the game's units.
    pub const SIGHT: f64 = 200.0;
}

/// An assumption.
impl Default for Traits {
    fn default() -> Self {
        Self {
            depth: None,
            sight: Self::SIGHT,
            heal_time: 0.0,
            experience: Self::EXPERIENCE,
            is_never_veteran: true,
            max_mana: 1_000.0,
            fires_at_random: false,
            run_length: None,
            resists_capture: false,
            resists_stone: false,
            resists_freezing: false,
            auras: Vec::new(),
            turn_rate: 0.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AuraKind {
    Armour,
    Attack,
    Healing,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Aura {
    pub kind: AuraKind,
    pub factor: f64,
    /// In pixels.
    pub radius: f64,
    /// Its share of strength at the centre. It is strongest at the rim.
    pub edge: f64,
    pub is_for_enemies: bool,
}

impl Body {
    /// Of one that switches weapons, only its first.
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

    /// Takes what a mod of format 3 lacks from the game's unit of the same id.
    pub(super) fn complete_from(&mut self, retail: &Self) {
        self.traits.clone_from(&retail.traits);
        for (own, known) in self.weapons.iter_mut().zip(&retail.weapons) {
            if own.effect == known.effect {
                own.shot = known.shot;
            }
        }
    }

    /// The hit points that one shot of `weapon` takes from it on average, which is 0 if it cannot
    /// be hit. `level` is the shooter's as a veteran.
    pub fn hit_by(&self, weapon: &Weapon, level: u8) -> u32 {
        (weapon.damage * self.share_of(weapon) * (1.0 + f64::from(level) / 10.0)) as u32
    }

    /// The factor on the damage of `weapon`.
    pub fn share_of(&self, weapon: &Weapon) -> f64 {
        let is_safe = match weapon.effect {
            _ if self.domain == Domain::Air && !weapon.hits_air => true,
            Effect::Capture => self.traits.resists_capture || self.domain == Domain::Fixed,
            Effect::Stone => self.traits.resists_stone,
            Effect::Freeze => self.traits.resists_freezing,
            Effect::Hit | Effect::Repeating | Effect::Paralyse | Effect::Death => false,
        };
        if is_safe { 0.0 } else { weapon.multipliers.against(&self.category) }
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
