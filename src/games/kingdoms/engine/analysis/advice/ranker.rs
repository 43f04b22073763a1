//! Ranks proposals by the estimate, within a counted budget, and simulates the best.

use std::ops::ControlFlow;

use super::change::{Change, Proposal, Remedy};
use super::gain::Gain;
use crate::games::kingdoms::engine::analysis::plan::Plan;
use crate::games::kingdoms::engine::build::{Build, MAX_CHARS, Options, Player};
use crate::games::kingdoms::engine::economy::{Estimator, Sample, Supply, simulate};
use crate::games::kingdoms::engine::options::Deadline;
use crate::phrase::Language;

/// One ranking may spend this many times the budget steps of its first estimate, but no fewer than
/// [`MIN_STEPS`] and no more than [`MAX_STEPS`].
const RUNS: u64 = 50;
const MIN_STEPS: u64 = 800_000;
const MAX_STEPS: u64 = 8_000_000;

/// A change whose gain the simulator has confirmed.
#[derive(Clone, Debug)]
pub struct Tip {
    pub change: Change,
    pub build: Build,
    pub gain: Gain,
    /// Whether the changed build has a shortfall although the plan had none.
    pub brings_shortfall: bool,
}

pub struct Ranker<'a> {
    /// The player has a time set if builds are judged by their army, and none if by their finish.
    pub player: Player<'a>,
    pub plan: &'a Plan,
    estimator: Estimator<'a>,
    /// The budget steps that one ranking may take. The cost of the first estimate sets it.
    steps: Option<u64>,
}

impl<'a> Ranker<'a> {
    /// A plan that finishes all its jobs is judged by its finish, and any other by the army at its
    /// end. [`Remedy::Nonstop`] is always judged by the army.
    pub fn new(player: Player<'a>, plan: &'a Plan, remedy: Remedy) -> Self {
        let is_done = !plan.build.is_endless() && plan.jobs.len() == plan.build.jobs().count();
        let at = (!is_done || remedy == Remedy::Nonstop).then_some(Deadline(plan.run.end.tick));
        let player = player.with_at(at);
        Self { player, plan, estimator: Estimator::new(player), steps: None }
    }

    /// Returns the best of the proposals that are tried before the budget runs out.
    pub fn best(&mut self, proposals: impl Iterator<Item = Proposal>) -> Option<Proposal> {
        self.best_by(proposals, |(_, build), ranker| ranker.merit(build))
    }

    /// Returns the candidate with the greatest merit of those that are tried before the budget runs
    /// out. The first one wins a tie.
    pub fn best_by<T>(
        &mut self,
        candidates: impl Iterator<Item = T>,
        merit: impl Fn(&T, &mut Self) -> Option<f64>,
    ) -> Option<T> {
        let start = self.estimator.budget.spent();
        let mut best = None;
        for candidate in candidates {
            if let Some(merit) = merit(&candidate, self)
                && best.as_ref().is_none_or(|&(most, _)| merit > most)
            {
                best = Some((merit, candidate));
            }
            let spent = self.estimator.budget.spent() - start;
            if spent >= *self.steps.get_or_insert((spent * RUNS).clamp(MIN_STEPS, MAX_STEPS)) {
                break;
            }
        }
        best.map(|(_, candidate)| candidate)
    }

    /// Rates a build by the estimate. The merit is proportional to the army's value or to the
    /// speed, so a build that is 4% better has 4% more.
    pub fn merit(&mut self, build: &Build) -> Option<f64> {
        let estimate = self.estimator.run(build).filter(|_| build.is_within_limits(self.player))?;
        Some(match self.player.setup.skirmish.at {
            // Unfinished troops count for little, so that they only decide between builds with
            // about the same army.
            Some(_) => estimate.army + estimate.army_under_way / 4.0,
            None => estimate.tick.recip(),
        })
    }

    /// What `build` gains over the plan, and whether it has a shortfall that the plan lacks.
    fn gain(&self, build: &Build) -> Option<(Gain, bool)> {
        let (player, plan) = (self.player, self.plan);
        let watch = |now: &Sample| {
            let is_late = now.tick > plan.run.end.tick;
            if is_late { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let run = simulate(player, build, Supply::Limited, watch).ok()?;
        let gain = match player.setup.skirmish.at {
            Some(_) => Gain::in_army(player, &plan.run, &run)?,
            None => Gain::in_time(plan.finish, run.end.tick)?,
        };
        Some((gain, plan.shortfalls.is_empty() && run.slowed.0 > 0))
    }

    /// Simulates a proposal, and returns it as a tip if its gain is notable. The build is printed
    /// and read back first, so that a tip is always one that a player can type.
    pub fn test(&self, (change, build): Proposal) -> Option<Tip> {
        let (player, plan) = (self.player, self.plan);
        let options = Options {
            given: player.with_at(plan.setup.skirmish.at).values(),
            ..Options::default()
        };
        let build =
            player.catalog.read(&build.print(player, Language::English), &options).ok()?.read;
        if build.print(player, Language::Ukrainian).chars().count() > MAX_CHARS {
            return None;
        }
        let (gain, brings_shortfall) = self.gain(&build)?;
        gain.is_notable().then_some(Tip { change, build, gain, brings_shortfall })
    }
}
