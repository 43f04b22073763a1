//! Simulated annealing over estimated finishes.

use rand::RngExt;

use super::estimate::ANYONE;
use super::moves::Mutator;
use super::{Estimator, Goal};
use crate::games::kingdoms::engine::{Build, Game};

/// What a step costs in ticks, so that one which gains nothing does not stay.
const STEP_PENALTY: f64 = 0.3;

/// A goal of more jobs than this gets fewer and longer chains, since each estimate costs more.
const SMALL_GOAL: usize = 20;

/// One round of the search. Each keeps only the best results of the one before.
struct Round {
    chains: usize,
    /// A chain ends at whichever comes first: so many changes, or its share of the estimator's work.
    changes: u64,
    work: u64,
    /// The worsening that is taken about one time in three at the start, as a share of the finish.
    heat: f64,
    /// Whether troops are still left to [`ANYONE`].
    is_open: bool,
}

const ROUNDS: [Round; 3] = [
    Round { chains: 24, changes: 16_000, work: 60_000_000, heat: 0.03, is_open: true },
    Round { chains: 6, changes: 40_000, work: 40_000_000, heat: 0.01, is_open: true },
    Round { chains: 4, changes: 40_000, work: 20_000_000, heat: 0.004, is_open: false },
];

pub fn search(game: Game, goal: &Goal) -> Option<Build> {
    let (mut estimator, mut mutator) = (Estimator::new(game), Mutator::new(game, goal));
    let mut start = goal.plain.clone();
    for step in &mut start.steps {
        if step.job().is_some_and(|job| job.becomes.is_none() && job.site.is_none()) {
            step.by = ANYONE;
        }
    }
    let mut leaders = vec![start];
    for round in &ROUNDS {
        let mut results = Vec::new();
        let chains = (round.chains * SMALL_GOAL / goal.plain.steps.len().max(SMALL_GOAL)).max(1);
        let round = &Round { work: round.work / chains as u64, ..*round };
        for leader in leaders.iter().cycle().take(chains) {
            let start = if round.is_open { Some(leader.clone()) } else { estimator.settle(leader) };
            results
                .extend(start.and_then(|start| chain(&mut estimator, &mut mutator, start, round)));
        }
        results.sort_by(|a, b| a.0.total_cmp(&b.0));
        leaders = results.into_iter().map(|(_, build)| build).collect();
    }
    estimator.settle(leaders.first()?)
}

pub fn score(estimator: &mut Estimator, build: &Build) -> Option<f64> {
    Some(estimator.finish(build)? + STEP_PENALTY * build.steps.len() as f64)
}

/// The best build that one chain passes, and its score.
fn chain(
    estimator: &mut Estimator,
    mutator: &mut Mutator,
    start: Build,
    round: &Round,
) -> Option<(f64, Build)> {
    let work_before = estimator.work();
    let mut current = (score(estimator, &start)?, start);
    let mut best = current.clone();
    let mut trial = Build::default();
    for change in 0..round.changes {
        let spent = (estimator.work() - work_before) as f64 / round.work as f64;
        let to_go = 1.0 - spent.max(change as f64 / round.changes as f64);
        if to_go <= 0.0 {
            break;
        }
        trial.steps.clone_from(&current.1.steps);
        let Some(score) = mutator.change(&mut trial).and_then(|()| score(estimator, &trial)) else {
            continue;
        };
        // libm, because the platform's logarithm may differ in its last bit.
        let tolerance = -libm::log(mutator.rng.random()) * round.heat * to_go * to_go * best.0;
        if score < current.0 + tolerance {
            current.0 = score;
            std::mem::swap(&mut current.1, &mut trial);
            if score < best.0 {
                best = current.clone();
            }
        }
    }
    Some(best)
}
