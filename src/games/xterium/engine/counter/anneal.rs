//! Finds a good mix of types.

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_distr::Exp1;
use rand_pcg::Pcg64Mcg;

use super::trial::{Aim, Search, Test};
use crate::games::xterium::engine::{Fleet, UnitId};

/// For making one change.
const CHANGE_STEPS: u64 = 500;

/// Each round has so many walks of so many steps, from so many of the best mixes so far.
const WALKS: u64 = 6;
const WALK_STEPS: u64 = 10_000_000;
const KEPT: usize = 3;
/// How much worse a change may be at first, and the factor on that for each round.
const HEAT: f64 = 0.02;
const COOLING: f64 = 0.85;

/// A mix with its score.
type Scored = (f64, Fleet);

impl Search<'_, '_> {
    /// The least of each type alone, and of all together, that would do on average. The best first.
    pub fn starts(&self, steps: u64) -> Vec<Fleet> {
        let choices = self.choices();
        let mut groups = Vec::from_iter(choices.groups());
        // Heavy shots are the likeliest to do at all, should the steps not reach for all.
        groups.sort_by(|a, b| {
            self.battle.catalog[b.0].attack.total_cmp(&self.battle.catalog[a.0].attack)
        });
        let (alone, end) =
            (groups.into_iter().map(|it| Fleet::from_iter([it])), self.spent() + steps);
        let mut starts = Vec::new();
        for most in [choices].into_iter().chain(alone) {
            if !starts.is_empty() && !self.is_within(end) {
                break;
            }
            let least = self.least(&most, [1.0 / most.size() as f64, 1.0], Test::Average);
            starts.extend(least.map(|it| (self.score(&it, 0.0), it)));
        }
        starts.sort_by(|a, b| a.0.total_cmp(&b.0));
        starts.into_iter().map(|(_, fleet)| fleet).collect()
    }

    /// What annealing makes of the first of `starts`, on average. The best first.
    pub fn anneal(&self, starts: &[Fleet], steps: u64) -> Vec<Fleet> {
        let random = &mut Pcg64Mcg::seed_from_u64(0);
        let (mut mixes, mut starts) = (Vec::<Scored>::new(), starts.to_vec());
        for round in 0..steps / (WALKS * WALK_STEPS) {
            let heat = HEAT * libm::pow(COOLING, round as f64);
            for start in starts.iter().cycle().take(WALKS as usize) {
                let start = if round == 0 { start.clone() } else { self.with_any(start, random) };
                mixes.push(self.walk(start, Test::Average, WALK_STEPS, heat, random));
            }
            mixes.sort_by(|a, b| a.0.total_cmp(&b.0));
            let mut seen = BTreeSet::new();
            mixes.retain(|(_, fleet)| seen.insert(Vec::from_iter(fleet.groups().map(|it| it.0))));
            starts = mixes.iter().take(KEPT).map(|it| it.1.clone()).collect();
        }
        starts
    }

    /// With a good share of one more type, often the cheapest, so that a walk can leave a mix that
    /// no small change improves.
    fn with_any(&self, fleet: &Fleet, random: &mut Pcg64Mcg) -> Fleet {
        let catalog = self.battle.catalog;
        let mut types = Vec::from_iter(
            self.choices().groups().map(|(unit, _)| (unit, catalog[unit].cost.total())),
        );
        let share = random.random_range(0.05..0.3) * fleet.cost(catalog);
        types.retain(|it| it.1 < 3.0 * share);
        types.sort_by(|a, b| a.1.total_cmp(&b.1));
        let place = random.random::<f64>().powi(3) * types.len() as f64;
        let more =
            types.get(place as usize).map(|&(unit, price)| (unit, (share / price).ceil() as u64));
        fleet.and(&Fleet::from_iter(more)).within(&self.pool.units)
    }

    /// Improves a fleet by real runs, which tell the risk of a few large ships.
    pub fn refine(&self, fleet: Fleet, runs: u32, steps: u64) -> Fleet {
        self.walk(fleet, Test::Runs(runs), steps, 0.001, &mut Pcg64Mcg::seed_from_u64(1)).1
    }

    fn walk(
        &self,
        start: Fleet,
        test: Test,
        steps: u64,
        heat: f64,
        random: &mut Pcg64Mcg,
    ) -> Scored {
        let (end, types) =
            (self.spent() + steps, Vec::from_iter(self.choices().groups().map(|it| it.0)));
        let score = self.test(&start, test).map_or(f64::INFINITY, |it| self.score(&start, it));
        let (mut current, mut best) = ((score, start.clone()), (score, start));
        // A small fleet has few neighbours, and needs no more than a few tries of each.
        let mut left = 400 * (current.1.groups().map(|it| it.1).sum::<u64>() + 10).min(1 << 20);
        while self.is_within(end) && left > 0 {
            left -= 1;
            self.battle.budget.spend(CHANGE_STEPS);
            let cooled = heat * end.saturating_sub(self.spent()) as f64 / steps as f64;
            let bar = current.0 + cooled * random.sample::<f64, _>(Exp1);
            let Some(fleet) = self.changed(&current.1, &types, random) else { continue };
            let is_hopeful = fleet != current.1
                && (self.aim == Aim::Profit || self.score(&fleet, 0.0) < bar)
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

    /// The most of each type that may fight.
    fn choices(&self) -> Fleet {
        self.pool.only(|it| self.aim != Aim::NoFodder || !self.battle.catalog[it].is_fodder()).units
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
            way if way == 1 || count == 0.0 => (step * total / price(unit)).ceil(),
            0 => -count,
            2..4 => (step * count).ceil(),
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
