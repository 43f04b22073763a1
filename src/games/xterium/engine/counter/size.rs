//! Gives a mix the size at which it does what is wanted.

use super::trial::{Search, Test};
use crate::games::xterium::engine::{Fleet, Runs};

/// No failure in fewer runs than this would say nothing about 95%.
const MIN_RUNS: u32 = 100;
/// For the runs of a first try at a size, and for those that decide.
const ROUGH_STEPS: u64 = 8_000_000;
const FINAL_STEPS: u64 = 60_000_000;

impl Search<'_, '_> {
    /// Each count times `factor`, to the three digits that are easy to type.
    pub fn scaled(&self, fleet: &Fleet, factor: f64) -> Fleet {
        let count = |count: u64| {
            let count = ((count as f64 * factor).round() as u64).clamp(1, Fleet::MAX);
            let step = 10_u64.pow(count.ilog10().saturating_sub(2));
            (count + step / 2) / step * step
        };
        Fleet::from_iter(fleet.groups().map(|(unit, it)| (unit, count(it))))
            .within(&self.pool.units)
    }

    /// The least multiple of `fleet` between two factors that passes `test`, to within `ratio`.
    pub fn least(
        &self,
        fleet: &Fleet,
        [mut low, mut high]: [f64; 2],
        test: Test,
        ratio: f64,
    ) -> Option<Fleet> {
        let mut enough = self.scaled(fleet, high);
        self.test(&enough, test)?;
        let mut too_few = Fleet::default();
        low /= ratio * ratio;
        while high > low * ratio {
            let middle = (low * high).sqrt();
            let tried = self.scaled(fleet, middle);
            if tried == enough || tried != too_few && self.test(&tried, test).is_some() {
                (high, enough) = (middle, tried);
            } else {
                (low, too_few) = (middle, tried);
            }
        }
        Some(enough)
    }

    /// As many runs of the battle with `added` as `steps` allow.
    fn runs(&self, added: &Fleet, steps: u64) -> Runs {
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
        Some((self.least(mix, [1.0, factor], Test::Runs(runs), 1.01).unwrap_or(fleet), runs))
    }

    /// `fleet` at the size that is sure enough, and the runs that showed it.
    pub fn sized(&self, fleet: &Fleet, may_shrink: bool) -> Option<(Fleet, Runs)> {
        let runs = self.runs(fleet, FINAL_STEPS);
        let (factor, enough) = self.grown(fleet, 0.01, runs.get())?;
        let low = if factor > 1.0 { factor.midpoint(1.0) } else { 0.97 };
        let least = (may_shrink && fleet.types() > 0)
            .then(|| self.least(fleet, [low, factor], Test::Runs(runs.get()), 1.012));
        Some((least.flatten().unwrap_or(enough), runs))
    }
}
