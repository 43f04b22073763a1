//! When a build finishes each troop.

use std::collections::BTreeSet;
use std::ops::ControlFlow::Continue;

use crate::games::kingdoms::engine::build::{Build, Player};
use crate::games::kingdoms::engine::economy::{Run, Supply, simulate};
use crate::games::kingdoms::engine::field::Army;
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::options::Deadline;
use crate::games::kingdoms::engine::units::UnitId;

/// The troops that a build makes if nobody attacks, each with its finish, the earliest first.
#[derive(Clone, Debug, Default)]
pub struct Timeline {
    pub troops: Vec<(Tick, UnitId)>,
    /// The indices of the build's steps on which some work was done.
    pub started: BTreeSet<usize>,
}

impl Timeline {
    pub fn new(player: Player, run: &Run) -> Self {
        let finishes = run.spans.iter().filter_map(|span| Some((span.finish, span.job?.unit)));
        Self {
            troops: finishes.filter(|&(_, unit)| player.unit(unit).is_troop()).collect(),
            started: run.spans.iter().chain(&run.unfinished).map(|span| span.step).collect(),
        }
    }

    /// Simulates `build` up to `tick`. If the simulator halts before that, as it does for too many
    /// units, the timeline goes as far as the simulator got.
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
        &self.troops[..self.troops.partition_point(|&(finish, _)| finish <= tick)]
    }

    pub fn army(&self, tick: Tick) -> Army {
        self.troops_by(tick).iter().map(|&(_, unit)| (unit, 1)).collect()
    }
}
