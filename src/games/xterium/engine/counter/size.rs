//! Scales a mix of unit types to the size at which it meets the search's aim.

use super::trial::{Search, Test};
use crate::games::xterium::engine::analysis::sizing::least_size;
use crate::games::xterium::engine::{Fleet, Runs};

/// Fewer runs than this cannot show that 95% succeed, even if none of them fails.
const MIN_RUNS: u32 = 100;
/// The steps for the runs that test one size roughly.
pub const ROUGH_STEPS: u64 = 8_000_000;
/// The steps for the runs that test one size for the final answer.
const FINAL_STEPS: u64 = 60_000_000;

impl Search<'_, '_> {
    /// Multiplies each count by `factor`, up to what the pool has.
    pub fn scaled(&self, fleet: &Fleet, factor: f64) -> Fleet {
        fleet.times(factor).within(&self.pool.units)
    }

    /// Finds the least multiple of `fleet` between two factors that passes `test`.
    pub fn least(&self, fleet: &Fleet, factors: [f64; 2], test: Test) -> Option<Fleet> {
        let of_size = |size: u64| self.scaled(fleet, size as f64 / fleet.size() as f64);
        let [low, high] = factors.map(|factor| (factor * fleet.size() as f64).round() as u64);
        least_size(low..=high, |size| self.test(&of_size(size), test).is_some()).map(of_size)
    }

    /// Returns how many runs of the battle with `added` fit into `steps`. That is at least
    /// `MIN_RUNS`, unless the battle itself asks for fewer.
    pub fn runs(&self, added: &Fleet, steps: u64) -> Runs {
        let runs = (steps / self.reinforced(added).run_steps()).min(u32::MAX.into()) as u32;
        self.battle.runs.at_most(runs.max(MIN_RUNS))
    }

    /// Grows `fleet` until it passes a test of `runs` runs, and returns the factor with the fleet.
    /// The factor starts at 1 and rises by `step`, which doubles each time.
    fn grown(&self, fleet: &Fleet, step: f64, runs: u32) -> Option<(f64, Fleet)> {
        let factors = (0..14).map(|nth| 1.0 + step * f64::from((1 << nth) - 1));
        let mut fleets = Vec::from_iter(factors.map(|factor| (factor, self.scaled(fleet, factor))));
        fleets.dedup_by(|(_, a), (_, b)| a == b);
        fleets.into_iter().find(|(_, larger)| self.test(larger, Test::Runs(runs)).is_some())
    }

    /// Scales `mix` to about the size that real runs need, and returns the number of runs used too.
    pub fn sized_roughly(&self, mix: &Fleet) -> Option<(Fleet, u32)> {
        let runs = self.runs(mix, ROUGH_STEPS).at_most(2 * MIN_RUNS).get();
        let (factor, fleet) = self.grown(mix, 0.03, runs)?;
        Some((self.least(mix, [1.0, factor], Test::Runs(runs)).unwrap_or(fleet), runs))
    }

    /// Scales `fleet` to its final size, and returns the number of runs that confirmed it too. If
    /// `may_shrink`, sizes below the first that passes are tried as well.
    pub fn sized(&self, fleet: &Fleet, may_shrink: bool) -> Option<(Fleet, Runs)> {
        let runs = self.runs(fleet, FINAL_STEPS);
        let (factor, enough) = self.grown(fleet, 0.01, runs.get())?;
        let low = if factor > 1.0 { factor.midpoint(1.0) } else { 0.97 };
        let least = (may_shrink && fleet.types() > 0)
            .then(|| self.least(fleet, [low, factor], Test::Runs(runs.get())));
        Some((least.flatten().unwrap_or(enough), runs))
    }
}
