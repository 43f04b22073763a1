//! The game that a build is played in.

use super::{Catalog, Deadline, Roster, Setup, Task, Tick, Unit, UnitId};

/// A setup together with the units of its balance.
#[derive(Clone, Copy)]
pub struct Game<'a> {
    pub roster: &'a Roster,
    pub setup: Setup,
}

impl<'a> Game<'a> {
    pub fn new(catalog: &'a Catalog, setup: Setup) -> Self {
        let roster = catalog.roster(setup.balance);
        Self { roster, setup }
    }

    /// The same game, run to another time.
    pub fn with_at(self, at: Option<Deadline>) -> Self {
        Self { setup: Setup { at, ..self.setup }, ..self }
    }

    pub fn unit(self, id: UnitId) -> &'a Unit {
        &self.roster[id]
    }

    pub fn monarch(self) -> UnitId {
        self.roster.monarch(self.setup.side)
    }

    pub fn lodestone(self) -> UnitId {
        self.roster.lodestone(self.setup.side)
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
