//! One kind of unit in one balance.

use super::body::Body;
use super::side::SideSet;
use crate::games::kingdoms::engine::figures::{K, Mana, Rating, Tick, narrow};
use crate::phrase::{Language, key};

/// A unit's index in the catalog, which is the same in both balances.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct UnitId(pub(crate) usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Monarch,
    Mobile,
    Building,
}

#[derive(Clone, Debug)]
pub struct Unit {
    /// The name of the game's unit file, such as `aralode`.
    pub code: String,
    pub(crate) english: String,
    pub(crate) ukrainian: String,
    pub sides: SideSet,
    pub kind: Kind,
    pub cost: Mana,
    /// The game's `buildtime`.
    pub time: f64,
    /// The mana that it earns a second. For a unit that needs a site, this is on a site rated 1.
    pub income: Mana,
    pub storage: Mana,
    pub needs_site: bool,
    /// The most that a player may have.
    pub limit: Option<usize>,
    /// The game's `workertime`, its rate of work. A unit takes `time / workertime` seconds to
    /// build.
    pub workertime: f64,
    /// Whether it also helps to build units that are not on its menu. A building never helps.
    pub(crate) helps_with_all: bool,
    pub(crate) is_from_mod: bool,
    /// Whether its mod was stored in database format 3, which lacks sight, splash and shots. Those
    /// figures are then taken from the game's own unit, or assumed.
    pub is_incomplete: bool,
    /// The units that it can build.
    pub menu: Vec<UnitId>,
    /// The builders of any side that have this unit on their menu.
    pub makers: Vec<UnitId>,
    pub body: Body,
    /// How long a factory takes to open its doors before its first unit, where that is known.
    pub doors: Option<Tick>,
    /// For each of these products, how long a factory waits for the finished unit to leave its pad.
    pub pad: Vec<(UnitId, Tick)>,
}

impl Unit {
    pub fn name(&self, language: Language) -> &str {
        match language {
            Language::English => &self.english,
            Language::Ukrainian => &self.ukrainian,
        }
    }

    pub fn is_builder(&self) -> bool {
        !self.menu.is_empty()
    }

    pub fn is_lodestone(&self) -> bool {
        self.needs_site && self.income.0 > 0.0
    }

    /// Whether the two units have the same English name, compared as typed names are.
    pub fn is_namesake(&self, other: &Self) -> bool {
        key(&self.english) == key(&other.english)
    }

    /// Whether its name and figures are those of `other`. Menus do not count.
    pub(crate) fn plays_like(&self, other: &Self) -> bool {
        let figures = |unit: &Self| {
            (unit.cost, unit.time, unit.income, unit.storage, unit.needs_site, unit.limit)
        };
        let work = |unit: &Self| {
            other.is_builder().then_some((unit.workertime, unit.walks() && unit.helps_with_all))
        };
        figures(self) == figures(other)
            && work(self) == work(other)
            && self.body == other.body
            && self.is_namesake(other)
    }

    /// Returns its cost, or `None` for a monarch that nobody builds. Such a monarch's cost and time
    /// are only placeholders in the game's files.
    pub fn price(&self) -> Option<Mana> {
        (self.kind != Kind::Monarch || !self.makers.is_empty()).then_some(self.cost)
    }

    pub fn is_unique(&self) -> bool {
        self.limit == Some(1)
    }

    pub fn is_one_of_a_kind(&self) -> bool {
        self.is_unique() || self.kind == Kind::Monarch
    }

    pub fn is_troop(&self) -> bool {
        self.kind == Kind::Mobile && !self.is_builder()
    }

    /// What it adds to the value of an army.
    pub fn army_value(&self) -> Mana {
        if self.is_troop() { self.cost } else { Mana(0.0) }
    }

    pub fn walks(&self) -> bool {
        self.kind != Kind::Building
    }

    pub fn makes(&self, unit: UnitId) -> bool {
        self.menu.contains(&unit)
    }

    pub fn helps_with(&self, unit: UnitId) -> bool {
        self.walks() && (self.helps_with_all || self.makes(unit))
    }

    /// Returns the ticks that one builder with mana to spare takes to build this unit, or `None` if
    /// they reach [`Tick::LIMIT`]. The work that is left is rounded to 32 bits each tick, as in the
    /// game, so a division would not give the same count.
    pub fn ticks(&self, builder: &Self) -> Option<Tick> {
        let work = builder.workertime * K * self.share_of_work();
        let step = |left: f64| narrow(left - work);
        let (mut left, mut ticks) = (1.0, 1.0);
        while left - work > 0.0 && ticks < f64::from(Tick::LIMIT.0) {
            (left, ticks) = (step(left), ticks + 1.0);
            // Until `left` falls to the next power of two, each tick rounds the same way and takes
            // off the same amount, so those ticks can be counted at once.
            let (floor, next) =
                (f64::from_bits(left.to_bits() & f64::INFINITY.to_bits()), step(left));
            if left - next == next - step(next) {
                let alike = ((left - floor) / (left - next) - 2.0)
                    .floor()
                    .max(0.0)
                    .min(Tick::LIMIT.0.into());
                (left, ticks) = (left - alike * (left - next), ticks + alike);
            }
        }
        Some(Tick(ticks as u32)).filter(|&ticks| ticks < Tick::LIMIT)
    }

    /// The share of this unit that one point of work finishes.
    pub(crate) fn share_of_work(&self) -> f64 {
        narrow(1.0 / self.time)
    }

    /// What a builder spends on this unit in a second.
    pub fn drain(&self, builder: &Self) -> Mana {
        Mana(self.cost.0 * builder.workertime / self.time)
    }

    pub fn income_on(&self, site: Option<Rating>) -> Mana {
        Mana(self.income.0 * site.map_or(1.0, Rating::factor))
    }

    /// How long the finished unit takes to earn back its cost, or `None` if it never does.
    pub fn payback(&self, site: Rating) -> Option<Tick> {
        Tick::from_seconds(self.cost.0 / self.income_on(Some(site)).0)
    }
}
