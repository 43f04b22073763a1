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

/// A unit's figures for moving and fighting.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Body {
    pub domain: Domain,
    /// Its width in cells.
    pub footprint: f64,
    /// Its speed in pixels a tick. In a game, each unit gets a random 90% to 110% of this.
    pub speed: f64,
    pub hit_points: u32,
    /// Its damage category, such as `human` or `fort`, by which a weapon's multiplier is chosen.
    pub category: String,
    /// Whether it fires one weapon at a time.
    pub switches_weapons: bool,
    /// The personal mana that it gains a second. This never comes from the player's pool.
    pub recharge: f64,
    #[serde(default)]
    pub weapons: Vec<Weapon>,
    #[serde(default)]
    pub traits: Traits,
}

/// The further figures that a fight needs. Mods in database format 3 were stored without them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Traits {
    /// Its length from front to back, in cells. `None` means the same as its width.
    pub depth: Option<f64>,
    /// How far it sees, in pixels.
    pub sight: f64,
    /// The share of its hit points that it heals in `buildtime` seconds.
    pub heal_time: f64,
    /// The experience that its killer gains, which is also what it needs for each veteran level.
    pub experience: f64,
    pub is_never_veteran: bool,
    pub max_mana: f64,
    /// Whether it chooses targets without regard to their distance.
    pub fires_at_random: bool,
    /// The length of a flyer's attack run in pixels, or `None` for a unit that makes no runs. At 0,
    /// the range of its weapon sets the length.
    pub run_length: Option<f64>,
    pub resists_capture: bool,
    pub resists_stone: bool,
    pub resists_freezing: bool,
    #[serde(default)]
    pub auras: Vec<Aura>,
    /// How fast it turns, in 65,536ths of a circle a tick. This is not serialised, so for a stored
    /// mod it is read again from the text of the unit's file.
    #[serde(default, skip_serializing)]
    pub turn_rate: f64,
}

impl Traits {
    /// The game's default for `experience`.
    pub const EXPERIENCE: f64 = 666.0;
    /// The sight that is assumed where none is known, which is the median of the game's units.
    pub const SIGHT: f64 = 200.0;
}

/// These figures are assumptions, for a unit whose own are not known.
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
    /// How far it reaches, in pixels.
    pub radius: f64,
    /// The share of its strength that it has at the centre. An aura is strongest at its rim.
    pub edge: f64,
    pub is_for_enemies: bool,
}

impl Body {
    /// Yields the weapons that it fires, which leaves out its blast on dying. For a unit that
    /// switches weapons, that is only the first.
    pub fn weapons_in_use(&self) -> impl Iterator<Item = &Weapon> + Clone {
        let fired = self.weapons.iter().filter(|weapon| weapon.effect != Effect::Death);
        fired.take(if self.switches_weapons { 1 } else { usize::MAX })
    }

    /// Whether the unit has figures for a fight. A mod may leave them out.
    pub fn is_known(&self) -> bool {
        self.hit_points > 0
    }

    pub fn is_armed(&self) -> bool {
        self.weapons_in_use().next().is_some()
    }

    /// Copies the figures that a mod in database format 3 lacks from the game's unit of that id.
    pub(super) fn complete_from(&mut self, retail: &Self) {
        self.traits.clone_from(&retail.traits);
        for (own, known) in self.weapons.iter_mut().zip(&retail.weapons) {
            if own.effect == known.effect {
                own.shot = known.shot;
            }
        }
    }

    /// The hit points that one shot of `weapon` takes from this unit on average, which is 0 if it
    /// cannot be hit. `level` is the shooter's veteran level.
    pub fn hit_by(&self, weapon: &Weapon, level: u8) -> u32 {
        (weapon.damage * self.share_of(weapon) * (1.0 + f64::from(level) / 10.0)) as u32
    }

    /// The factor on the damage that `weapon` does to this unit, which is 0 if the unit is immune.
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

    /// The time to walk `pixels` in a straight line on flat ground. Returns `None` if the unit
    /// would have to move and cannot.
    pub fn walk(&self, pixels: f64) -> Option<Tick> {
        if pixels <= 0.0 {
            return Some(Tick::ZERO);
        }
        (self.speed > 0.0).then(|| Tick((pixels / self.speed).ceil() as u32))
    }

    /// How long a finished unit takes to gain the mana for `spell`. Returns `None` if the spell is
    /// free or the unit gains no mana.
    pub fn first_cast(&self, spell: &Weapon) -> Option<Tick> {
        let ticks = f64::from(Tick::SECOND.0) * spell.mana / self.recharge;
        (spell.mana > 0.0 && self.recharge > 0.0).then(|| Tick(ticks.ceil() as u32))
    }
}
