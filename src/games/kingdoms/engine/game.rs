//! The game that a build is played in.

use std::collections::BTreeMap;

use super::options::{AT, BALANCE, DISTANCE, MANA, ROLLOUT, SIDE, SITE, WALK};
use super::{Catalog, Deadline, Roster, Setup, Side, StartingMana, Task, Tick, Unit, UnitId};
use crate::budget::Budget;
use crate::param::{MOD, ModChoice, Values};

/// A setup together with the units of its balance.
#[derive(Clone, Copy)]
pub struct Game<'a> {
    pub catalog: &'a Catalog,
    pub roster: &'a Roster,
    pub setup: Setup,
    /// What simulating it is charged to.
    pub budget: &'a Budget,
}

impl<'a> Game<'a> {
    pub fn new(catalog: &'a Catalog, setup: Setup) -> Self {
        static UNLIMITED: Budget = Budget::UNLIMITED;
        Self { catalog, roster: catalog.roster(setup.balance), setup, budget: &UNLIMITED }
    }

    pub fn within(self, budget: &'a Budget) -> Self {
        Self { budget, ..self }
    }

    /// The same game, run to another time.
    pub fn with_at(self, at: Option<Deadline>) -> Self {
        Self { setup: Setup { at, ..self.setup }, ..self }
    }

    pub fn unit(self, id: UnitId) -> &'a Unit {
        &self.roster[id]
    }

    /// The options that give this game anywhere.
    pub fn values(self) -> Values {
        let (setup, source) = (self.setup, Some(self.catalog.source.clone()));
        let values = Values::default().with(&MANA, setup.mana).with(&SIDE, self.side().id.clone());
        let values = values.with(&BALANCE, setup.balance).with(&SITE, setup.site);
        let values = values.with(&WALK, setup.walk).with(&ROLLOUT, setup.rollout);
        let values = values.with(&AT, setup.at).with(&DISTANCE, setup.distance);
        values.with(&MOD, source.filter(|it| *it != ModChoice::None))
    }

    pub fn side(self) -> &'a Side {
        &self.roster[self.setup.side]
    }

    pub fn monarch(self) -> UnitId {
        self.side().monarch
    }

    /// More starting mana than this is lost on the first tick.
    pub fn full_pool(self) -> StartingMana {
        StartingMana::filling(self.unit(self.monarch()).storage)
    }

    pub fn has(self, unit: UnitId) -> bool {
        self.unit(unit).sides.contains(self.setup.side)
    }

    /// The side's builders that have `unit` on their menu.
    pub fn makers(self, unit: UnitId) -> Vec<UnitId> {
        self.unit(unit).makers.iter().copied().filter(|&maker| self.has(maker)).collect()
    }

    /// The place of the first of `units` that passes its limit. The monarch counts too.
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

    /// How long a builder pauses after it has taken a step. `last_job` is what it made before.
    pub fn pause(self, builder: &Unit, last_job: Option<UnitId>, task: Task) -> Tick {
        let walk = if builder.walks() { self.setup.walk.ticks() } else { Tick::ZERO };
        let is_mobile = |unit| self.unit(unit).walks();
        match task {
            Task::Wait(ticks) => ticks,
            Task::Help(_) => walk,
            Task::Make(job) if !is_mobile(job.unit) => walk,
            // The unit before it has to step off first.
            Task::Make(_) if last_job.is_some_and(is_mobile) => self.setup.rollout.ticks(),
            Task::Make(_) => Tick::ZERO,
        }
    }
}
