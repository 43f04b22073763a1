//! Finds a good mix of types.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_distr::Exp1;
use rand_pcg::Pcg64Mcg;

use super::trial::{Aim, Search, Test, has_fodder};
use crate::games::xterium::engine::{Fleet, UnitId};

/// For making one change.
const CHANGE_EFFORT: u64 = 500;

/// How many mixes go on, for what share of the effort, and how much worse a change may be.
const ROUNDS: [(usize, f64, f64); 3] = [(8, 0.45, 0.012), (3, 0.35, 0.005), (1, 0.2, 0.002)];

/// A mix with its score.
type Scored = (f64, Fleet);

impl Search<'_, '_> {
    /// The least of each type alone, and of all together, that would do on average. The best first.
    pub fn starts(&mut self) -> Vec<Fleet> {
        let alone = self.pool.units.groups().map(|it| Fleet::from_iter([it]));
        let mut starts = Vec::new();
        for most in Vec::from_iter(alone.chain([self.pool.units.clone()])) {
            let least = self.least(&most, [1.0 / most.size() as f64, 1.0], Test::Average, 1.03);
            starts.extend(least.filter(|it| self.allows(it)).map(|it| (self.score(&it, 0.0), it)));
        }
        starts.sort_by(|a, b| a.0.total_cmp(&b.0));
        starts.into_iter().map(|(_, fleet)| fleet).collect()
    }

    /// The best that annealing makes of the first of `starts`, on average.
    pub fn anneal(&mut self, starts: &[Fleet], effort: u64) -> Option<Fleet> {
        let random = &mut Pcg64Mcg::seed_from_u64(0);
        let mut mixes =
            Vec::from_iter(starts.iter().cycle().take(ROUNDS[0].0).map(|it| (0.0, it.clone())));
        for (count, share, heat) in ROUNDS {
            mixes.truncate(count);
            let effort = (effort as f64 * share) as u64 / count as u64;
            for mix in &mut mixes {
                *mix = self.walk(mix.1.clone(), Test::Average, effort, heat, random);
            }
            mixes.sort_by(|a, b| a.0.total_cmp(&b.0));
        }
        mixes.into_iter().next().map(|(_, fleet)| fleet)
    }

    /// Improves a fleet by real runs, which tell the risk of a few large ships.
    pub fn refine(&mut self, fleet: Fleet, runs: u32, effort: u64) -> Fleet {
        self.walk(fleet, Test::Runs(runs), effort, 0.001, &mut Pcg64Mcg::seed_from_u64(1)).1
    }

    fn walk(
        &mut self,
        start: Fleet,
        test: Test,
        effort: u64,
        heat: f64,
        random: &mut Pcg64Mcg,
    ) -> Scored {
        let (end, types) =
            (self.effort + effort, Vec::from_iter(self.pool.units.groups().map(|it| it.0)));
        let score = self.test(&start, test).map_or(f64::INFINITY, |it| self.score(&start, it));
        let (mut current, mut best) = ((score, start.clone()), (score, start));
        // A small fleet has few neighbours, and needs no more than a few tries of each.
        let mut left = 400 * (current.1.groups().map(|it| it.1).sum::<u64>() + 10).min(1 << 20);
        while self.is_within(end) && left > 0 {
            left -= 1;
            self.spend(CHANGE_EFFORT);
            let cooled = heat * end.saturating_sub(self.effort) as f64 / effort as f64;
            let bar = current.0 + cooled * random.sample::<f64, _>(Exp1);
            let Some(fleet) = self.changed(&current.1, &types, random) else { continue };
            let is_hopeful = fleet != current.1
                && (self.aim == Aim::Profit || self.score(&fleet, 0.0) < bar)
                && self.allows(&fleet)
                && (matches!(test, Test::Average) || self.test(&fleet, Test::Average).is_some());
            let score = is_hopeful
                .then(|| self.test(&fleet, test))
                .flatten()
                .map(|it| self.score(&fleet, it));
            if let Some(score) = score.filter(|&it| it < bar) {
                current = (score, fleet);
                if score < best.0 {
                    best.clone_from(&current);
                }
            }
        }
        best
    }

    fn allows(&self, fleet: &Fleet) -> bool {
        self.aim != Aim::NoFodder || !has_fodder(fleet, self.battle.catalog)
    }

    /// More or fewer of one type, which one other type or all of them may make up for.
    fn changed(&self, fleet: &Fleet, types: &[UnitId], random: &mut Pcg64Mcg) -> Option<Fleet> {
        let (price, own) = (
            |unit: UnitId| self.battle.catalog[unit].cost.total(),
            Vec::from_iter(fleet.groups().map(|it| it.0)),
        );
        let (total, step) =
            (fleet.cost(self.battle.catalog), libm::pow(10.0, -2.5 * random.random::<f64>()));
        let unit = *if random.random_bool(0.3) { types } else { &own }.choose(random)?;
        let count = fleet.count(unit) as f64;
        let change = match random.random_range(0..8) {
            _ if count == 0.0 => (step * total / price(unit)).ceil(),
            0 => -count,
            1..4 => (step * count).ceil(),
            _ => -(step * count).ceil(),
        };
        let owed = -change * price(unit) * random.random_range(0.6..1.3);
        let other =
            *if change < 0.0 && random.random_bool(0.2) { types } else { &own }.choose(random)?;
        let mut counts = Vec::from_iter(fleet.groups().map(|(unit, count)| (unit, count as f64)));
        counts.extend(
            [unit, other]
                .iter()
                .take(1 + usize::from(other != unit))
                .filter(|it| !own.contains(it))
                .map(|&it| (it, 0.0)),
        );
        let (way, rest) = (random.random_range(0..5), total - count * price(unit));
        let changed = counts.into_iter().map(|(it, count)| {
            let more = match way {
                _ if it == unit => change,
                0..2 if it == other => owed / price(it),
                2..4 if rest > 0.0 => count * owed / rest,
                _ => 0.0,
            };
            (it, (count + more).round() as u64)
        });
        Some(Fleet::from_iter(changed).within(&self.pool.units)).filter(|it| it.types() > 0)
    }
}
