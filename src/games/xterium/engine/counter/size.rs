//! Gives a mix the size at which it does what is wanted.

use super::trial::{Search, Test};
use crate::games::xterium::engine::analysis::sizing::least_size;
use crate::games::xterium::engine::{Fleet, Runs};

/// No failure in fewer runs than this would say nothing about 95%.
const MIN_RUNS: u32 = 100;
/// For the runs of a first try at a size, and for those that decide.
pub const ROUGH_STEPS: u64 = 8_000_000;
const FINAL_STEPS: u64 = 60_000_000;

impl Search<'_, '_> {
    /// Each count times `factor`, as far as the pool has them.
    pub fn scaled(&self, fleet: &Fleet, factor: f64) -> Fleet {
        fleet.times(factor).within(&self.pool.units)
    }

    /// The least multiple of `fleet` between two factors that passes `test`.
    pub fn least(&self, fleet: &Fleet, factors: [f64; 2], test: Test) -> Option<Fleet> {
        let of_size = |size: u64| self.scaled(fleet, size as f64 / fleet.size() as f64);
        let [low, high] = factors.map(|factor| (factor * fleet.size() as f64).round() as u64);
        least_size(low..=high, |size| self.test(&of_size(size), test).is_some()).map(of_size)
    }

    /// As many runs of the battle with `added` as `steps` allow.
    pub fn runs(&self, added: &Fleet, steps: u64) -> Runs {
        let runs = (steps / self.reinforced(added).run_steps()).min(u32::MAX.into()) as u32;
        self.battle.runs.at_most(runs.max(MIN_RUNS))
    }

    /// The first multiple of `fleet` that passes so many runs. Each step is twice the one before.
    fn grown(&self, fleet: &Fleet, step: f64, runs: u32) -> Option<(f64, Fleet)> {
        let factors = (0..14).map(|it| 1.0 + step * f64::from((1 << it) - 1));
        let mut fleets = Vec::from_iter(factors.map(|it| (it, self.scaled(fleet, it))));
        fleets.dedup_by(|a, b| a.1 == b.1);
        fleets.into_iter().find(|(_, it)| self.test(it, Test::Runs(runs)).is_some())
    }

    /// `mix` at about the size that real runs need, and the runs that told.
    pub fn sized_roughly(&self, mix: &Fleet) -> Option<(Fleet, u32)> {
        let runs = self.runs(mix, ROUGH_STEPS).at_most(2 * MIN_RUNS).get();
        let (factor, fleet) = self.grown(mix, 0.03, runs)?;
        Some((self.least(mix, [1.0, factor], Test::Runs(runs)).unwrap_or(fleet), runs))
    }

    /// `fleet` at the size that is sure enough, and the runs that showed it.
    pub fn sized(&self, fleet: &Fleet, may_shrink: bool) -> Option<(Fleet, Runs)> {
        let runs = self.runs(fleet, FINAL_STEPS);
        let (factor, enough) = self.grown(fleet, 0.01, runs.get())?;
        let low = if factor > 1.0 { factor.midpoint(1.0) } else { 0.97 };
        let least = (may_shrink && fleet.types() > 0)
            .then(|| self.least(fleet, [low, factor], Test::Runs(runs.get())));
        Some((least.flatten().unwrap_or(enough), runs))
    }
}
