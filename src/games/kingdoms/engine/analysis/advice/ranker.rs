//! Ranks proposals by the estimate, within a counted budget, and simulates the best.

use std::ops::ControlFlow;

use super::change::{Change, Proposal, Remedy};
use super::gain::Gain;
use crate::games::kingdoms::engine::analysis::plan::Plan;
use crate::games::kingdoms::engine::build::{Build, MAX_CHARS, Options, Player};
use crate::games::kingdoms::engine::economy::{Estimator, Sample, Supply, simulate};
use crate::games::kingdoms::engine::options::Deadline;
use crate::phrase::Language;

/// One remedy may take the steps of so many estimates of the plan, within these bounds.
const RUNS: u64 = 50;
const MIN_STEPS: u64 = 800_000;
const MAX_STEPS: u64 = 8_000_000;

#[derive(Clone, Debug)]
pub struct Tip {
    pub change: Change,
    pub build: Build,
    pub gain: Gain,
    /// It has a shortfall, and the plan had none.
    pub brings_shortfall: bool,
}

pub struct Ranker<'a> {
    /// Its time is set exactly when the army is what counts.
    pub player: Player<'a>,
    pub plan: &'a Plan,
    estimator: Estimator<'a>,
    /// What one remedy may take. The first estimate sets it.
    steps: Option<u64>,
}

impl<'a> Ranker<'a> {
    /// A list that gets done is judged by its finish, and any other by the army at its end.
    pub fn new(player: Player<'a>, plan: &'a Plan, remedy: Remedy) -> Self {
        let is_done = !plan.build.is_endless() && plan.jobs.len() == plan.build.jobs().count();
        let at = (!is_done || remedy == Remedy::Nonstop).then_some(Deadline(plan.run.end.tick));
        let player = player.with_at(at);
        Self { player, plan, estimator: Estimator::new(player), steps: None }
    }

    /// The best proposal of those that the budget reaches.
    pub fn best(&mut self, proposals: impl Iterator<Item = Proposal>) -> Option<Proposal> {
        self.best_by(proposals, |(_, build), ranker| ranker.merit(build))
    }

    /// The first of the candidates with the greatest merit, of those that the budget reaches.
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

    /// Greater for a better build, in proportion.
    pub fn merit(&mut self, build: &Build) -> Option<f64> {
        let estimate = self.estimator.run(build).filter(|_| build.is_within_limits(self.player))?;
        Some(match self.player.setup.skirmish.at {
            // Troops under way only tell apart builds that finish about the same.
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

    /// Simulates the build as a player would type it, which also holds it to the language's limits.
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
