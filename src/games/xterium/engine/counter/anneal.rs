//! Finds a good mix of unit types by simulated annealing.

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_distr::Exp1;
use rand_pcg::Pcg64Mcg;

use super::trial::{Aim, Search, Test};
use crate::games::xterium::engine::{Fleet, UnitId};

/// The steps that making one random change to a fleet costs.
const CHANGE_STEPS: u64 = 500;

/// Each round makes `WALKS` walks of `WALK_STEPS` steps, from the `KEPT` best mixes so far.
const WALKS: u64 = 6;
const WALK_STEPS: u64 = 10_000_000;
const KEPT: usize = 3;
/// The temperature of the first round: by about this much a change may worsen the score and still
/// be taken. Each round multiplies it by `COOLING`.
const HEAT: f64 = 0.02;
const COOLING: f64 = 0.85;

/// A mix with its score, where lower is better.
#[derive(Clone)]
struct Scored {
    score: f64,
    fleet: Fleet,
}

impl Search<'_, '_> {
    /// Returns the fleets to start from, the best first: the least of all types together, and of
    /// each type alone, that meets the aim in the battle without chance.
    pub fn starts(&self, steps: u64) -> Vec<Fleet> {
        let choices = self.choices();
        let mut groups = Vec::from_iter(choices.groups());
        // The steps may run out, so try the strongest shots first: they are the likeliest to work.
        groups.sort_by(|&(a, _), &(b, _)| {
            self.battle.catalog[b].attack.total_cmp(&self.battle.catalog[a].attack)
        });
        let (alone, end) =
            (groups.into_iter().map(|it| Fleet::from_iter([it])), self.spent() + steps);
        let mut starts = Vec::<Scored>::new();
        for most in [choices].into_iter().chain(alone) {
            if !starts.is_empty() && !self.is_within(end) {
                break;
            }
            let least = self.least(&most, [1.0 / most.size() as f64, 1.0], Test::Average);
            starts.extend(least.map(|fleet| Scored { score: self.score(&fleet, 0.0), fleet }));
        }
        starts.sort_by(|a, b| a.score.total_cmp(&b.score));
        starts.into_iter().map(|start| start.fleet).collect()
    }

    /// Anneals from the first few of `starts`, in the battle without chance. Returns the best mixes
    /// first, each with a different set of types.
    pub fn anneal(&self, starts: &[Fleet], steps: u64) -> Vec<Fleet> {
        let random = &mut Pcg64Mcg::seed_from_u64(0);
        let (mut mixes, mut starts) = (Vec::<Scored>::new(), starts.to_vec());
        for round in 0..steps / (WALKS * WALK_STEPS) {
            let heat = HEAT * libm::pow(COOLING, round as f64);
            for start in starts.iter().cycle().take(WALKS as usize) {
                let start = if round == 0 { start.clone() } else { self.with_any(start, random) };
                mixes.push(self.walk(start, Test::Average, WALK_STEPS, heat, random));
            }
            mixes.sort_by(|a, b| a.score.total_cmp(&b.score));
            let mut seen = BTreeSet::new();
            mixes.retain(|mix| {
                seen.insert(Vec::from_iter(mix.fleet.groups().map(|(unit, _)| unit)))
            });
            starts = mixes.iter().take(KEPT).map(|mix| mix.fleet.clone()).collect();
        }
        starts
    }

    /// Adds a good share of a random type, often the cheapest, so that a walk can leave a mix that
    /// no small change improves.
    fn with_any(&self, fleet: &Fleet, random: &mut Pcg64Mcg) -> Fleet {
        let catalog = self.battle.catalog;
        let mut types = Vec::from_iter(
            self.choices().groups().map(|(unit, _)| (unit, catalog[unit].cost.total())),
        );
        let share = random.random_range(0.05..0.3) * fleet.cost(catalog);
        types.retain(|&(_, price)| price < 3.0 * share);
        types.sort_by(|(_, a), (_, b)| a.total_cmp(b));
        let place = random.random::<f64>().powi(3) * types.len() as f64;
        let more =
            types.get(place as usize).map(|&(unit, price)| (unit, (share / price).ceil() as u64));
        fleet.and(&Fleet::from_iter(more)).within(&self.pool.units)
    }

    /// Improves a fleet by real runs, which show the risk of relying on a few large ships.
    pub fn refine(&self, fleet: Fleet, runs: u32, steps: u64) -> Fleet {
        self.walk(fleet, Test::Runs(runs), steps, 0.001, &mut Pcg64Mcg::seed_from_u64(1)).fleet
    }

    /// Makes random changes to `start` for up to `steps`, and returns the best fleet met. A change
    /// for the worse may be taken, but less and less often as `heat` falls to zero over the walk.
    fn walk(
        &self,
        start: Fleet,
        test: Test,
        steps: u64,
        heat: f64,
        random: &mut Pcg64Mcg,
    ) -> Scored {
        let (end, types) =
            (self.spent() + steps, Vec::from_iter(self.choices().groups().map(|(unit, _)| unit)));
        let score =
            self.test(&start, test).map_or(f64::INFINITY, |profit| self.score(&start, profit));
        let mut current = Scored { score, fleet: start };
        let mut best = current.clone();
        // A small fleet has few neighbours, and needs no more than a few tries of each.
        let mut left =
            400 * (current.fleet.groups().map(|(_, count)| count).sum::<u64>() + 10).min(1 << 20);
        while self.is_within(end) && left > 0 {
            left -= 1;
            self.battle.budget.spend(CHANGE_STEPS);
            let cooled = heat * end.saturating_sub(self.spent()) as f64 / steps as f64;
            let bar = current.score + cooled * random.sample::<f64, _>(Exp1);
            let Some(fleet) = self.changed(&current.fleet, &types, random) else { continue };
            let is_hopeful = fleet != current.fleet
                && (self.aim == Aim::Profit || self.score(&fleet, 0.0) < bar)
                && (matches!(test, Test::Average) || self.test(&fleet, Test::Average).is_some());
            let score = is_hopeful
                .then(|| self.test(&fleet, test))
                .flatten()
                .map(|profit| self.score(&fleet, profit));
            if let Some(score) = score.filter(|&it| it < bar) {
                current = Scored { score, fleet };
                if score < best.score {
                    best.clone_from(&current);
                }
            }
        }
        best
    }

    /// Returns the most of each type that this aim lets the search use.
    fn choices(&self) -> Fleet {
        self.pool
            .only(|unit| self.aim != Aim::NoFodder || !self.battle.catalog[unit].is_fodder())
            .units
    }

    /// Returns a random neighbour of `fleet`, with more or fewer of one type. The difference in
    /// cost may be roughly made up for by one other type, or by all the others in proportion.
    fn changed(&self, fleet: &Fleet, types: &[UnitId], random: &mut Pcg64Mcg) -> Option<Fleet> {
        let (price, own) = (
            |unit: UnitId| self.battle.catalog[unit].cost.total(),
            Vec::from_iter(fleet.groups().map(|(unit, _)| unit)),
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
        let changed = counts.into_iter().map(|(each, count)| {
            let more = match way {
                _ if each == unit => change,
                0..2 if each == other => owed / price(each),
                2..4 if rest > 0.0 => count * owed / rest,
                _ => 0.0,
            };
            (each, (count + more).round() as u64)
        });
        Some(Fleet::from_iter(changed).within(&self.pool.units)).filter(|it| it.types() > 0)
    }
}
