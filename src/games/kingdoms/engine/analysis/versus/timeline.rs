//! When a build finishes each troop and tower.

use std::ops::ControlFlow::Continue;

use crate::games::kingdoms::engine::analysis::plan::Plan;
use crate::games::kingdoms::engine::build::{Build, Player};
use crate::games::kingdoms::engine::economy::{Run, Supply, simulate};
use crate::games::kingdoms::engine::field::Army;
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::options::Deadline;
use crate::games::kingdoms::engine::units::{Kind, UnitId};

/// Each in the order of time.
#[derive(Clone, Debug, Default)]
pub struct Timeline {
    pub troops: Vec<(Tick, UnitId)>,
    pub towers: Vec<(Tick, UnitId)>,
}

impl Timeline {
    pub fn new(player: Player, run: &Run) -> Self {
        let finishes = run.spans.iter().filter_map(|it| Some((it.finish, it.job?.unit)));
        let is_tower =
            |it: UnitId| player.unit(it).kind == Kind::Building && player.unit(it).body.is_armed();
        Self {
            troops: finishes.clone().filter(|it| player.unit(it.1).is_troop()).collect(),
            towers: finishes.filter(|it| is_tower(it.1)).collect(),
        }
    }

    /// The builders go on after the time asked about: up to `tick`, or to the most units of a run.
    pub fn until(player: Player, plan: &Plan, tick: Tick) -> Self {
        let longer = (plan.is_timed() && tick > plan.run.end.tick)
            .then(|| Self::of(player, &plan.build, tick));
        longer.flatten().unwrap_or_else(|| Self::new(player, &plan.run))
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

/// At most `count` of `items`, evenly spread and ending with the last.
pub(super) fn spread<T: Copy>(items: &[T], count: usize) -> Vec<T> {
    let count = count.min(items.len());
    (1..=count).map(|nth| items[nth * items.len() / count - 1]).collect()
}
