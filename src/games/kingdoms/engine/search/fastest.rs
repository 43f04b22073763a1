//! The fastest way to a counted goal.

use std::ops::ControlFlow::Continue;

use super::annealing::{Aim, Annealer, Round, STEP_PENALTY, opened, polish};
use super::goal::Goal;
use super::optimum::{Optimum, Proof};
use super::proof::{ends_by, exhaust};
use super::timed::{Timed, can_be_typed};
use super::{large, readable};
use crate::games::kingdoms::engine::build::{Build, Player};
use crate::games::kingdoms::engine::economy::Estimator;
use crate::games::kingdoms::engine::figures::{Sites, Tick};
use crate::games::kingdoms::engine::units::UnitId;

const ROUNDS: [Round; 3] = [
    Round { chains: 24, changes: 16_000, steps: 480_000_000, heat: 0.03, is_open: true },
    Round { chains: 6, changes: 40_000, steps: 320_000_000, heat: 0.01, is_open: true },
    Round { chains: 4, changes: 40_000, steps: 160_000_000, heat: 0.004, is_open: false },
];

/// The budget steps that a proof may take.
const PROOF_BUDGET: u64 = 850_000_000;

/// The aim of finishing as early as possible.
struct Soonest;

impl Aim for Soonest {
    fn score(&mut self, estimator: &mut Estimator, build: &Build) -> Option<f64> {
        Some(estimator.finish(build)? + STEP_PENALTY * build.steps.len() as f64)
    }
}

/// Returns `None` if no build that was found ends within [`Tick::LIMIT`].
pub fn search(player: Player, goal: &Goal) -> Option<Optimum> {
    let plain = Timed::new(player, goal.plain(player), Tick::LIMIT);
    let found = annealed(player, goal);
    let plain_finish = plain.as_ref().map(|plain| plain.finish);
    let best = plain.into_iter().chain(found).min_by_key(|timed| timed.finish)?;
    let (best, proof) = prove(player, goal, best);
    let build = readable::counted(player, goal, best.build, best.finish);
    Some(Optimum { build, plain: plain_finish, proof, alternatives: Vec::new() })
}

/// Anneals a build for the goal. A large goal starts from a short build, which is easier to play
/// and so remains the answer unless the annealed one is clearly faster.
fn annealed(player: Player, goal: &Goal) -> Option<Timed> {
    let short =
        large::plain_build(player, goal).and_then(|build| Timed::new(player, build, Tick::LIMIT));
    let mut start = short
        .as_ref()
        .and_then(|short| Estimator::new(player).settle(&short.build))
        .unwrap_or_else(|| goal.plain(player));
    start.steps.iter_mut().for_each(|step| step.crew = None);
    let found = Annealer::new(player, goal).run(&mut Soonest, opened(start), &ROUNDS);
    let typable = |build| {
        if can_be_typed(player, &build) {
            Some(build)
        } else {
            readable::playable(player, goal, build)
        }
    };
    let found = found.and_then(|build| polish::polish(player, goal, typable(build)?));
    let found = found.and_then(|polished| {
        Timed::new(player, readable::playable(player, goal, polished.build)?, Tick::LIMIT)
    });
    let is_worth_it = |found: &Timed| {
        short.as_ref().is_none_or(|short| {
            f64::from(short.finish.0) > readable::NEARLY * f64::from(found.finish.0)
        })
    };
    found.filter(is_worth_it).or(short)
}

/// Finds roughly how soon the first `unit` can be finished, by a short search without a proof.
pub fn earliest(player: Player, unit: UnitId, sites: Sites) -> Option<Tick> {
    let goal = Goal { thoroughness: 0.02, ..Goal::new(player, vec![unit], Vec::new(), sites)? };
    let found = Annealer::new(player, &goal).run(&mut Soonest, opened(goal.plain(player)), &ROUNDS);
    let builds = found.into_iter().chain([goal.plain(player)]);
    builds.filter_map(|build| Some(Timed::new(player, build, Tick::LIMIT)?.finish)).min()
}

/// Tries the builds that `exhaust` lists. Returns the fastest of them, or `best` if none is as
/// fast, together with what that proves.
fn prove(player: Player, goal: &Goal, best: Timed) -> (Timed, Proof) {
    let budget = player.budget.part(PROOF_BUDGET);
    let mut fastest: Option<Timed> = None;
    let outcome = exhaust::each_build(player, goal, &goal.core, &mut |build| {
        // The first build to tie with `best` is kept, since it shows that `best` is among the
        // fastest of these builds. After that, a tie is kept only if it has fewer steps.
        let limit = fastest.as_ref().map_or(best.finish, |fastest| fastest.finish);
        let is_simpler =
            fastest.as_ref().is_none_or(|fastest| build.steps.len() < fastest.build.steps.len());
        let limit = if is_simpler { limit } else { limit.since(Tick(1)) };
        if ends_by(player.within(&budget), build, limit)? {
            fastest = Timed::new(player, build.clone(), limit).or(fastest.take());
        }
        Continue(())
    });
    let proof = Proof::new(outcome, fastest.is_some());
    (fastest.unwrap_or(best), proof)
}
