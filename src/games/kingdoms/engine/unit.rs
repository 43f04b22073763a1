//! One kind of unit in one balance.

use super::rounding::{K, narrow};
use super::{Body, Mana, Rating, Side, Tick};
use crate::phrase::Language;

/// A unit's place in the catalog, the same in both balances.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct UnitId(pub(super) usize);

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
    pub(super) english: String,
    pub(super) ukrainian: String,
    pub side: Side,
    pub kind: Kind,
    pub cost: Mana,
    /// The game's `buildtime`.
    pub time: f64,
    /// Mana per second, on a site rated 1.
    pub income: Mana,
    pub storage: Mana,
    pub needs_site: bool,
    /// A player may have only one.
    pub is_unique: bool,
    pub workertime: f64,
    pub menu: Vec<UnitId>,
    pub body: Body,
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

    pub fn is_one_of_a_kind(&self) -> bool {
        self.is_unique || self.kind == Kind::Monarch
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

    /// A monarch helps with anything; others only with what they could make themselves.
    pub fn helps_with(&self, unit: UnitId) -> bool {
        self.kind == Kind::Monarch || self.walks() && self.makes(unit)
    }

    /// Ticks of work for one builder with mana to spare.
    pub fn ticks(&self, builder: &Self) -> Tick {
        let work = builder.workertime * K * self.share_of_work();
        let (mut left, mut ticks) = (1.0, Tick(1));
        while left - work > 0.0 && ticks < Tick::LIMIT {
            (left, ticks) = (narrow(left - work), ticks.next());
        }
        ticks
    }

    /// The share of it that one point of work finishes.
    pub(super) fn share_of_work(&self) -> f64 {
        narrow(1.0 / self.time)
    }

    /// What a builder spends on this unit in a second.
    pub fn drain(&self, builder: &Self) -> Mana {
        Mana(self.cost.0 * builder.workertime / self.time)
    }

    pub fn income_on(&self, site: Option<Rating>) -> Mana {
        Mana(self.income.0 * site.map_or(1.0, Rating::factor))
    }

    /// How long after its finish it has earned its cost, if ever.
    pub fn payback(&self, site: Rating) -> Option<Tick> {
        Tick::from_seconds(self.cost.0 / self.income_on(Some(site)).0)
    }
}
