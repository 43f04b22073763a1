//! Simulated annealing over estimated finishes.

use rand::RngExt;

use super::moves::Mutator;
use crate::games::kingdoms::engine::build::{Build, Player};
use crate::games::kingdoms::engine::economy::{ANYONE, Estimator};
use crate::games::kingdoms::engine::search::goal::Goal;

/// What a step costs in ticks, so that one which gains nothing does not stay.
pub const STEP_PENALTY: f64 = 0.3;

/// A goal of more jobs than this gets fewer and longer chains, since each estimate costs more.
const SMALL_GOAL: usize = 20;

/// One round of the search. Each keeps only the best results of the one before.
pub struct Round {
    pub chains: usize,
    /// A chain ends at whichever comes first: so many changes, or its share of the steps.
    pub changes: u64,
    pub steps: u64,
    /// The worsening that is taken about one time in three at the start, as a share of the finish.
    pub heat: f64,
    /// Whether troops are still left to [`ANYONE`].
    pub is_open: bool,
}

/// What the annealing is after.
pub trait Aim {
    /// In ticks, and lower is better. `None` rules the build out.
    fn score(&mut self, estimator: &mut Estimator, build: &Build) -> Option<f64>;

    /// Adds the jobs by which the aim has outgrown `build`. False if there are none.
    fn raise(&self, _build: &mut Build) -> bool {
        false
    }
}

/// `build` with its troops left to [`ANYONE`].
pub fn opened(mut build: Build) -> Build {
    for step in &mut build.steps {
        if step.job().is_some_and(|job| job.becomes.is_none() && job.site.is_none()) {
            step.by = ANYONE;
        }
    }
    build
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

    /// The best build of the last round, with a builder for every step.
    pub fn run(&mut self, aim: &mut impl Aim, mut start: Build, rounds: &[Round]) -> Option<Build> {
        aim.raise(&mut start);
        let size = start.steps.len().max(SMALL_GOAL);
        let mut leaders = vec![start];
        for round in rounds {
            let chains = (round.chains * SMALL_GOAL / size).max(1);
            let [changes, steps] =
                [round.changes, round.steps].map(|it| (it as f64 * self.thoroughness) as u64);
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
            // The aim may have grown since the first chains.
            let mut results =
                Vec::from_iter(results.into_iter().filter_map(|it| self.rate(aim, it)));
            results.sort_by(|a, b| a.0.total_cmp(&b.0));
            leaders = results.into_iter().map(|(_, build)| build).collect();
        }
        self.estimator.settle(leaders.first()?)
    }

    /// `build` with all that the aim asks for by now, and its score.
    fn rate(&mut self, aim: &mut impl Aim, mut build: Build) -> Option<(f64, Build)> {
        aim.raise(&mut build);
        loop {
            let score = aim.score(&mut self.estimator, &build)?;
            if !aim.raise(&mut build) {
                return Some((score, build));
            }
        }
    }

    /// The best build that one chain passes.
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
            trial.steps.clone_from(&current.1.steps);
            let changed = self.mutator.change(&mut trial);
            let Some(score) = changed.and_then(|()| aim.score(&mut self.estimator, &trial)) else {
                continue;
            };
            // libm, because the platform's logarithm may differ in its last bit.
            let tolerance = -libm::log(self.mutator.rng.random());
            if score < current.0 + tolerance * round.heat * to_go * to_go * best.0 {
                current.0 = score;
                std::mem::swap(&mut current.1, &mut trial);
                if aim.raise(&mut current.1) {
                    current = self.rate(aim, current.1)?;
                    best = current.clone();
                } else if score < best.0 {
                    best = current.clone();
                }
            }
        }
        Some(best.1)
    }
}
