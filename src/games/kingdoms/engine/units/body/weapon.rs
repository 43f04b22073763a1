//! A weapon, and how its shots fly.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::games::kingdoms::engine::figures::Tick;
use crate::phrase::choices;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weapon {
    /// The weapon's English name, as the game's files have it.
    pub name: String,
    pub effect: Effect,
    pub damage: f64,
    pub(crate) multipliers: Multipliers,
    /// The time to reload, in seconds.
    pub reload: f64,
    /// The range in pixels, or `None` for a melee weapon.
    pub range: Option<f64>,
    pub min_range: f64,
    /// The personal mana that each shot costs.
    pub mana: f64,
    pub hits_air: bool,
    #[serde(default)]
    pub shot: Shot,
    #[serde(skip)]
    pub swing: Swing,
}

impl Weapon {
    /// The seconds from one shot to the next: the reload, or the animation if that takes longer.
    pub fn interval(&self) -> f64 {
        self.reload.max(self.swing.cycle.seconds())
    }

    /// The nominal reload in ticks. The game varies each actual reload by up to 20%.
    pub fn reload_ticks(&self) -> u32 {
        ((f64::from(Tick::SECOND.0) * self.reload).round() as u32).max(1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Effect {
    /// An ordinary shot or blow, which takes hit points once.
    Hit,
    /// A storm, quake or vortex, which hits several times.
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

/// The factors on a weapon's damage, sorted by the target's category. They are stored as one
/// string, such as `fort:0.25 naval:0.5`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Multipliers(Vec<(Box<str>, f64)>);

impl Multipliers {
    pub fn iter(&self) -> impl Iterator<Item = (&str, f64)> {
        self.0.iter().map(|(category, factor)| (&**category, *factor))
    }

    /// Returns the factor for a category, which is 1 if the category is not listed.
    pub fn against(&self, category: &str) -> f64 {
        self.0.binary_search_by(|(own, _)| (**own).cmp(category)).map_or(1.0, |at| self.0[at].1)
    }
}

impl From<String> for Multipliers {
    fn from(text: String) -> Self {
        let pairs = text.split(' ').filter_map(|it| it.split_once(':'));
        let pairs =
            pairs.filter_map(|(category, factor)| Some((category.into(), factor.parse().ok()?)));
        Self(BTreeMap::from_iter(pairs).into_iter().collect())
    }
}

impl From<Multipliers> for String {
    fn from(Multipliers(pairs): Multipliers) -> Self {
        Vec::from_iter(pairs.iter().map(|(category, factor)| format!("{category}:{factor}")))
            .join(" ")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Flight {
    /// A shot that follows a line which is fixed at the swing.
    Straight,
    Guided,
    /// A flyer's bomb.
    Dropped,
    /// A spell that lands where it is aimed.
    Remote,
    /// A vortex, which hurts all along its way.
    Wandering,
}

/// How a weapon's shot flies and lands. Mods in database format 3 were stored without this.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    pub flight: Flight,
    /// Its speed in pixels a second.
    pub speed: f64,
    /// The width of its splash, in pixels.
    pub area: f64,
    /// The share of the damage that is dealt at the rim of the splash.
    pub edge: f64,
    /// Whether it is aimed ahead of a moving target.
    pub leads: bool,
    /// Seconds until a spell lands.
    pub build_up: f64,
    /// Seconds that a vortex or a storm lasts.
    pub duration: f64,
    /// The seconds between the hits of a storm or a quake, and 0 for any other shot. This and
    /// `decay` are not serialised, so for a stored mod they are read again from the text of the
    /// unit's file.
    #[serde(default, skip_serializing)]
    pub period: f64,
    /// Seconds that a quake goes on after it has built up.
    #[serde(default, skip_serializing)]
    pub decay: f64,
}

impl Shot {
    /// How many times the shot hits its area. A storm lasts for its `duration`. A quake has none,
    /// and lasts through its build-up and decay.
    pub fn hits(&self) -> u32 {
        let lasts = if self.duration > 0.0 { self.duration } else { self.build_up + self.decay };
        if self.period > 0.0 { ((lasts / self.period + 1e-6) as u32).max(1) } else { 1 }
    }
}

/// These figures are assumptions. The speed is about the median of the game's weapons.
impl Default for Shot {
    fn default() -> Self {
        Self {
            flight: Flight::Straight,
            speed: 500.0,
            area: 0.0,
            edge: 0.0,
            leads: true,
            build_up: 0.0,
            duration: 0.0,
            period: 0.0,
            decay: 0.0,
        }
    }
}

/// The timing of an attack's animation, which the unit's script sets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swing {
    /// The time from the start of the swing until the shot leaves.
    pub wind_up: Tick,
    /// The least time to the next swing.
    pub cycle: Tick,
}

/// This timing is assumed for a weapon whose script was not measured.
impl Default for Swing {
    fn default() -> Self {
        Self { wind_up: Tick(19), cycle: Tick::ZERO }
    }
}
