//! The one who plays a build.

use std::collections::BTreeMap;

use super::setup::Setup;
use crate::budget::Budget;
use crate::games::kingdoms::engine::figures::StartingMana;
use crate::games::kingdoms::engine::options::{
    AT, BALANCE, DISTANCE, Deadline, MANA, PACE, Pace, ROLLOUT, SIDE, SITE, SPREAD, WALK,
};
use crate::games::kingdoms::engine::units::{Catalog, Roster, Side, Unit, UnitId};
use crate::param::{MOD, ModChoice, Values};

/// A setup, with the units that it has to build from.
#[derive(Clone, Copy)]
pub struct Player<'a> {
    pub catalog: &'a Catalog,
    pub roster: &'a Roster,
    pub setup: Setup,
    /// The budget that simulations of this player's builds are charged to.
    pub budget: &'a Budget,
}

impl<'a> Player<'a> {
    pub fn new(catalog: &'a Catalog, setup: Setup) -> Self {
        static UNLIMITED: Budget = Budget::UNLIMITED;
        Self { catalog, roster: catalog.roster(setup.skirmish.balance), setup, budget: &UNLIMITED }
    }

    pub fn within(self, budget: &'a Budget) -> Self {
        Self { budget, ..self }
    }

    /// Returns the same player with another time to report on.
    pub fn with_at(self, at: Option<Deadline>) -> Self {
        Self { setup: self.setup.with_at(at), ..self }
    }

    pub fn at_pace(mut self, pace: Pace) -> Self {
        self.setup.skirmish.pace = pace;
        self
    }

    pub fn unit(self, id: UnitId) -> &'a Unit {
        &self.roster[id]
    }

    /// Returns the option values that reproduce this setup.
    pub fn values(self) -> Values {
        let (setup, source) = (self.setup, Some(self.catalog.source.clone()));
        let values = Values::default().with(&MANA, setup.mana).with(&SIDE, self.side().id.clone());
        let values = values.with(&BALANCE, setup.skirmish.balance).with(&SITE, setup.site);
        let values = values.with(&WALK, setup.skirmish.walk).with(&ROLLOUT, setup.skirmish.rollout);
        let values = values.with(&AT, setup.skirmish.at).with(&DISTANCE, setup.skirmish.distance);
        let values = values.with(&PACE, setup.skirmish.pace).with(&SPREAD, setup.skirmish.spread);
        values.with(&MOD, source.filter(|choice| *choice != ModChoice::None))
    }

    pub fn side(self) -> &'a Side {
        &self.roster[self.setup.side]
    }

    pub fn monarch(self) -> UnitId {
        self.side().monarch
    }

    /// Returns the most starting mana that the monarch can hold. Any more is lost on the first
    /// tick.
    pub fn full_pool(self) -> StartingMana {
        StartingMana::filling(self.unit(self.monarch()).storage)
    }

    /// Whether `unit` belongs to the player's side.
    pub fn has(self, unit: UnitId) -> bool {
        self.unit(unit).sides.contains(self.setup.side)
    }

    /// The side's builders that have `unit` on their menu.
    pub fn makers(self, unit: UnitId) -> Vec<UnitId> {
        self.unit(unit).makers.iter().copied().filter(|&maker| self.has(maker)).collect()
    }

    /// Finds the first of `units` that is one more than a player may have, and returns it with its
    /// index. The starting monarch counts towards his own limit.
    pub fn over_limit(self, units: impl Iterator<Item = UnitId>) -> Option<(usize, UnitId)> {
        let mut counts = BTreeMap::new();
        units.enumerate().find(|&(_, unit)| {
            self.unit(unit).limit.is_some_and(|limit| {
                let count = counts.entry(unit).or_insert(usize::from(unit == self.monarch()));
                *count += 1;
                *count > limit
            })
        })
    }
}
