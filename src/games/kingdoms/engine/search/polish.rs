//! The last ticks, which only the simulator can tell apart.

use super::moves::Mutator;
use super::readable::sorted;
use super::timed::Timed;
use super::{Estimator, Goal};
use crate::games::kingdoms::engine::{Build, Game, Tick};

/// The steps for trying neighbours.
const BUDGET: u64 = 100_000_000;
const MOST_NEIGHBOURS: usize = 20_000;
/// How far behind in ticks an estimate may be and still be worth simulating.
const MARGIN: f64 = 4.0;

pub fn polish(game: Game, goal: &Goal, build: Build) -> Option<Timed> {
    let shortest = || Timed::new(game, sorted(game, &build, None), Tick::LIMIT);
    let mut best = Timed::new(game, build.clone(), Tick::LIMIT).or_else(shortest)?;
    climb(game.within(&game.budget.part(BUDGET)), goal, &mut best);
    Some(best)
}

fn climb(game: Game, goal: &Goal, best: &mut Timed) -> Option<()> {
    let (mut estimator, mut mutator) = (Estimator::new(game), Mutator::new(game, goal));
    let bar = estimator.finish(&best.build)? + MARGIN;
    let mut tried = vec![best.build.clone()];
    for _ in 0..MOST_NEIGHBOURS {
        let mut trial = best.build.clone();
        let estimate = mutator.change(&mut trial).and_then(|()| estimator.finish(&trial));
        (!game.budget.is_spent()).then_some(())?;
        trial.steps.sort_by_key(|step| step.by);
        if estimate.is_some_and(|estimate| estimate < bar) && !tried.contains(&trial) {
            tried.push(trial.clone());
            if let Some(faster) = Timed::new(game, trial, best.finish.since(Tick(1))) {
                *best = faster;
            }
        }
    }
    Some(())
}
