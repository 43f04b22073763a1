//! Gains the last few ticks, which the simulator can measure but the estimate cannot.

use super::moves::Mutator;
use crate::games::kingdoms::engine::build::{Build, Player};
use crate::games::kingdoms::engine::economy::Estimator;
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::search::goal::Goal;
use crate::games::kingdoms::engine::search::readable::sorted;
use crate::games::kingdoms::engine::search::timed::Timed;

/// The budget steps that trying neighbouring builds may take.
const BUDGET: u64 = 100_000_000;
const MAX_NEIGHBOURS: usize = 20_000;
/// How many ticks slower an estimate may be and still be worth simulating.
const MARGIN: f64 = 4.0;

/// Tries random changes to `build`, and keeps each that the simulator finds faster.
pub fn polish(player: Player, goal: &Goal, build: Build) -> Option<Timed> {
    let shortest = || Timed::new(player, sorted(player, &build, None), Tick::LIMIT);
    let mut best = Timed::new(player, build.clone(), Tick::LIMIT).or_else(shortest)?;
    // The random changes only work on steps that belong to one builder, not to a crew.
    if best.build.steps.iter().all(|step| step.crew.is_none()) {
        climb(player.within(&player.budget.part(BUDGET)), goal, &mut best);
    }
    Some(best)
}

fn climb(player: Player, goal: &Goal, best: &mut Timed) -> Option<()> {
    let (mut estimator, mut mutator) = (Estimator::new(player), Mutator::new(player, goal));
    let bar = estimator.finish(&best.build)? + MARGIN;
    let mut tried = vec![best.build.clone()];
    for _ in 0..MAX_NEIGHBOURS {
        let mut trial = best.build.clone();
        let estimate = mutator.change(&mut trial).and_then(|()| estimator.finish(&trial));
        (!player.budget.is_spent()).then_some(())?;
        trial.steps.sort_by_key(|step| step.by);
        if estimate.is_some_and(|estimate| estimate < bar) && !tried.contains(&trial) {
            tried.push(trial.clone());
            if let Some(faster) = Timed::new(player, trial, best.finish.since(Tick(1))) {
                *best = faster;
            }
        }
    }
    Some(())
}
