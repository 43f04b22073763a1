//! Simulated annealing over estimated finishes.

use rand::RngExt;

use super::moves::Mutator;
use crate::games::kingdoms::engine::build::{Build, Player};
use crate::games::kingdoms::engine::economy::{ANYONE, Estimator};
use crate::games::kingdoms::engine::search::goal::Goal;

/// The ticks added to a score for each step of the build, so that useless steps are dropped.
pub const STEP_PENALTY: f64 = 0.3;

/// A goal of more jobs than this gets fewer and longer chains, since each estimate costs more.
const SMALL_GOAL: usize = 20;

/// One round of the search. Each keeps only the best results of the one before.
pub struct Round {
    /// How many separate runs of annealing the round has for a small goal.
    pub chains: usize,
    /// The most changes that one chain tries.
    pub changes: u64,
    /// The budget steps of the whole round. A chain also ends when it has spent its share of them.
    pub steps: u64,
    /// The starting temperature, as a share of the best score. At the start of a chain, a change
    /// that is this much worse is accepted about one time in three.
    pub heat: f64,
    /// Whether troops are still left to [`ANYONE`].
    pub is_open: bool,
}

/// What the annealing optimises.
pub trait Aim {
    /// Scores a build in ticks, where lower is better. `None` rules the build out.
    fn score(&mut self, estimator: &mut Estimator, build: &Build) -> Option<f64>;

    /// Adds the jobs that `build` lacks because the aim has grown, as when one more troop is
    /// wanted. Returns whether it added any.
    fn raise(&self, _build: &mut Build) -> bool {
        false
    }
}

/// Leaves to [`ANYONE`] each job of `build` that makes no builder and needs no site.
pub fn opened(mut build: Build) -> Build {
    for step in &mut build.steps {
        if step.job().is_some_and(|job| job.becomes.is_none() && job.site.is_none()) {
            step.by = ANYONE;
        }
    }
    build
}

/// A build with the score that the aim gave it.
#[derive(Clone)]
struct Scored {
    score: f64,
    build: Build,
}

pub struct Annealer<'a> {
    estimator: Estimator<'a>,
    mutator: Mutator<'a>,
    thoroughness: f64,
}

impl<'a> Annealer<'a> {
    pub fn new(player: Player<'a>, goal: &'a Goal) -> Self {
        Self {
            estimator: Estimator::new(player),
            mutator: Mutator::new(player, goal),
            thoroughness: goal.thoroughness,
        }
    }

    /// Returns the best build of the last round, with a builder assigned to every step.
    pub fn run(&mut self, aim: &mut impl Aim, mut start: Build, rounds: &[Round]) -> Option<Build> {
        aim.raise(&mut start);
        let size = start.steps.len().max(SMALL_GOAL);
        let mut leaders = vec![start];
        for round in rounds {
            let chains = (round.chains * SMALL_GOAL / size).max(1);
            let [changes, steps] =
                [round.changes, round.steps].map(|limit| (limit as f64 * self.thoroughness) as u64);
            let round = &Round { changes, steps: steps / chains as u64, ..*round };
            let mut results = Vec::new();
            for leader in leaders.iter().cycle().take(chains) {
                let start = if round.is_open {
                    Some(leader.clone())
                } else {
                    self.estimator.settle(leader)
                };
                results.extend(start.and_then(|start| self.chain(aim, start, round)));
            }
            // The aim may have grown since the first chains ran, so all results are scored again.
            let mut results =
                Vec::from_iter(results.into_iter().filter_map(|build| self.rate(aim, build)));
            results.sort_by(|a, b| a.score.total_cmp(&b.score));
            leaders = results.into_iter().map(|scored| scored.build).collect();
        }
        self.estimator.settle(leaders.first()?)
    }

    /// Adds to `build` all that the aim asks for, and scores it. Scoring can itself raise the aim,
    /// so this repeats until nothing is added.
    fn rate(&mut self, aim: &mut impl Aim, mut build: Build) -> Option<Scored> {
        aim.raise(&mut build);
        loop {
            let score = aim.score(&mut self.estimator, &build)?;
            if !aim.raise(&mut build) {
                return Some(Scored { score, build });
            }
        }
    }

    /// Runs one chain of random changes, and returns the best build that it came across.
    fn chain(&mut self, aim: &mut impl Aim, start: Build, round: &Round) -> Option<Build> {
        let spent_before = self.estimator.budget.spent();
        let mut current = self.rate(aim, start)?;
        let mut best = current.clone();
        let mut trial = Build::default();
        for change in 0..round.changes {
            let spent = (self.estimator.budget.spent() - spent_before) as f64 / round.steps as f64;
            let to_go = 1.0 - spent.max(change as f64 / round.changes as f64);
            if to_go <= 0.0 {
                break;
            }
            trial.steps.clone_from(&current.build.steps);
            let changed = self.mutator.change(&mut trial);
            let Some(score) = changed.and_then(|()| aim.score(&mut self.estimator, &trial)) else {
                continue;
            };
            // This uses libm, because the platform's logarithm may differ in its last bit.
            let tolerance = -libm::log(self.mutator.rng.random());
            if score < current.score + tolerance * round.heat * to_go * to_go * best.score {
                current.score = score;
                std::mem::swap(&mut current.build, &mut trial);
                if aim.raise(&mut current.build) {
                    current = self.rate(aim, current.build)?;
                    best = current.clone();
                } else if score < best.score {
                    best = current.clone();
                }
            }
        }
        Some(best.build)
    }
}
