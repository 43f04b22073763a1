//! The game that a build is played in.

use super::{Catalog, Roster, Setup, Tick, Unit, UnitId};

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

    pub fn unit(self, id: UnitId) -> &'a Unit {
        &self.roster[id]
    }

    pub fn monarch(self) -> UnitId {
        self.roster.monarch(self.setup.side)
    }

    pub fn lodestone(self) -> UnitId {
        self.roster.lodestone(self.setup.side)
    }

    /// The pause before a builder's next job or help.
    pub fn pause(self, builder: UnitId, has_worked: bool) -> Tick {
        match (self.unit(builder).walks(), has_worked) {
            (true, _) => self.setup.walk.ticks(),
            (false, true) => self.setup.rollout.ticks(),
            (false, false) => Tick::ZERO,
        }
    }
}
