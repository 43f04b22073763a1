//! When a build finishes each troop.

use std::ops::ControlFlow::Continue;

use crate::games::kingdoms::engine::build::{Build, Player};
use crate::games::kingdoms::engine::economy::{Run, Supply, simulate};
use crate::games::kingdoms::engine::field::Army;
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::options::Deadline;
use crate::games::kingdoms::engine::units::UnitId;

/// In the order of time.
#[derive(Clone, Debug, Default)]
pub struct Timeline {
    pub troops: Vec<(Tick, UnitId)>,
}

impl Timeline {
    pub fn new(player: Player, run: &Run) -> Self {
        let finishes = run.spans.iter().filter_map(|it| Some((it.finish, it.job?.unit)));
        Self { troops: finishes.filter(|it| player.unit(it.1).is_troop()).collect() }
    }

    pub fn of(player: Player, build: &Build, tick: Tick) -> Option<Self> {
        let (mut reached, to) = (Tick::ZERO, |tick| player.with_at(Some(Deadline(tick))));
        let run = simulate(to(tick), build, Supply::Limited, |now| {
            reached = now.tick;
            Continue(())
        });
        let run = run.or_else(|_| simulate(to(reached), build, Supply::Limited, |_| Continue(())));
        Some(Self::new(player, &run.ok()?))
    }

    pub fn troops_by(&self, tick: Tick) -> &[(Tick, UnitId)] {
        &self.troops[..self.troops.partition_point(|it| it.0 <= tick)]
    }

    pub fn army(&self, tick: Tick) -> Army {
        self.troops_by(tick).iter().map(|it| (it.1, 1)).collect()
    }
}
