//! The last ticks, which only the simulator can tell apart, and a build that reads well.

use super::moves::Mutator;
use super::{Estimator, Goal, Timed, effort};
use crate::games::kingdoms::engine::{Build, Builder, Game, Task, Tick};

/// The simulator's turns for tidying, and as many again for trying neighbours.
const BUDGET: u64 = 6_000_000;
const MOST_NEIGHBOURS: usize = 20_000;
const ESTIMATOR_BUDGET: u64 = 5_000_000;
/// How far behind in ticks an estimate may be and still be worth simulating.
const MARGIN: f64 = 4.0;

pub fn polish(game: Game, goal: &Goal, build: Build) -> Option<Timed> {
    let runs = usize::try_from(BUDGET / effort(game, &build).max(1)).unwrap_or(usize::MAX);
    let shortest = || Timed::new(game, sorted(game, &build, None), Tick::LIMIT);
    let mut best = Timed::new(game, build.clone(), Tick::LIMIT).or_else(shortest)?;
    climb(game, goal, &mut best, runs);
    tidy(game, goal, &mut best, runs);
    Some(best)
}

fn climb(game: Game, goal: &Goal, best: &mut Timed, mut runs: usize) -> Option<()> {
    let (mut estimator, mut mutator) = (Estimator::new(game), Mutator::new(game, goal));
    let bar = estimator.finish(&best.build)? + MARGIN;
    let mut tried = vec![best.build.clone()];
    for _ in 0..MOST_NEIGHBOURS {
        let mut trial = best.build.clone();
        let estimate = mutator.change(&mut trial).and_then(|()| estimator.finish(&trial));
        (estimator.work() < ESTIMATOR_BUDGET).then_some(())?;
        trial.steps.sort_by_key(|step| step.by);
        if estimate.is_some_and(|estimate| estimate < bar) && !tried.contains(&trial) {
            runs = runs.checked_sub(1)?;
            tried.push(trial.clone());
            if let Some(faster) = Timed::new(game, trial, best.finish.since(Tick(1))) {
                *best = faster;
            }
        }
    }
    Some(())
}

/// Drops what gains nothing and groups equal jobs, wherever that loses no tick.
fn tidy(game: Game, goal: &Goal, best: &mut Timed, mut runs: usize) -> Option<()> {
    let mut adopt = |best: &mut Timed, trial: Build| {
        if trial != best.build {
            runs = runs.checked_sub(1)?;
            *best = Timed::new(game, trial, best.finish).unwrap_or_else(|| best.clone());
        }
        Some(())
    };
    best.build = in_order_of_making(&best.build);
    for at in (0..best.build.steps.len()).rev() {
        if let Some(trial) = without(goal, &best.build, at) {
            adopt(best, trial)?;
        }
    }
    for builder in (0..best.build.builder_slots()).map(Builder) {
        adopt(best, sorted(game, &best.build, Some(builder)))?;
    }
    Some(())
}

/// The monarch's list, then each builder's in the order in which the text makes them.
pub fn in_order_of_making(build: &Build) -> Build {
    let mut steps: Vec<_> = build.list(Builder::MONARCH).map(|at| build.steps[at]).collect();
    let mut next = 0;
    while let Some(step) = steps.get(next) {
        let made = step.job().and_then(|job| job.becomes);
        steps.extend(made.into_iter().flat_map(|made| build.list(made)).map(|at| build.steps[at]));
        next += 1;
    }
    Build { steps }
}

/// `build` without one step, if the goal and the other steps can do without it.
fn without(goal: &Goal, build: &Build, at: usize) -> Option<Build> {
    if let Some(job) = build.steps[at].job() {
        let is_needed =
            |made| build.steps.iter().any(|step| step.by == made || step.task == Task::Help(made));
        (goal.can_spare(build, job.unit) && !job.becomes.is_some_and(is_needed)).then_some(())?;
    }
    let mut build = build.clone();
    build.steps.remove(at);
    Some(build)
}

/// `build` with the neighbouring troops of one builder, or of all, sorted by kind.
fn sorted(game: Game, build: &Build, only: Option<Builder>) -> Build {
    let troop = |task| match task {
        Task::Make(job) if !game.unit(job.unit).is_builder() && job.site.is_none() => {
            Some(job.unit)
        }
        _ => None,
    };
    let mut build = build.clone();
    let runs = build
        .steps
        .chunk_by_mut(|a, b| a.by == b.by && troop(a.task).is_some() && troop(b.task).is_some());
    for run in runs.filter(|run| only.is_none_or(|only| only == run[0].by)) {
        run.sort_by_key(|step| troop(step.task));
    }
    build
}
