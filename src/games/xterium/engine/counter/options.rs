//! The few fleets that are worth offering.

use super::pool::Pool;
use super::trial::{Aim, Search, has_fodder};
use crate::games::xterium::engine::{Battle, Estimate, Fleet, Side};

/// The percentage of our fleet that a second engine needed at worst.
pub const SAFE_PERCENT: u64 = 130;
/// For finding the mix of the first option, and of each other.
const FIRST_EFFORT: u64 = 450_000_000;
const OTHER_EFFORT: u64 = 130_000_000;
/// Enough to tell whether a doubt changes an option's verdict.
const DOUBT_RUNS: u32 = 100;
/// An option that costs more than so many times the cheapest is no choice.
const MAX_DEARER: f64 = 10.0;
/// A dearer fleet is offered if it earns this share of the cheapest one's cost more.
const NOTABLE: f64 = 0.05;

/// Units that meet an aim.
pub struct Counter<'a> {
    pub aim: Aim,
    /// What to add to the player's own units.
    pub added: Fleet,
    pub battle: Battle<'a>,
    pub estimate: Estimate,
}

impl Counter<'_> {
    pub fn cost(&self) -> f64 {
        self.added.cost(self.battle.catalog)
    }

    /// The player's own units and the added ones.
    pub fn fleet(&self, pool: &Pool) -> Fleet {
        self.battle.own_fleet(pool.side)
    }

    /// More of each, as far as the pool has them.
    pub fn safe_fleet(&self, pool: &Pool) -> Fleet {
        let fleet = self.fleet(pool);
        let most = fleet.beyond(&self.added).and(&pool.units);
        let safe = fleet.scaled(SAFE_PERCENT, 100);
        if pool.is_hangar || pool.side == Side::Defender { safe.within(&most) } else { safe }
    }
}

impl<'a> Battle<'a> {
    /// What to add to the first player of the pool's side, the best first. If he needs nothing but
    /// cargo space, that is the only option.
    pub fn counters(&self, pool: &Pool) -> Vec<Counter<'a>> {
        match pool.side {
            Side::Attacker => self.attacks(pool),
            Side::Defender => self.defences(pool),
        }
    }

    /// The cheapest part of the first attacker's own fleet that wins.
    pub fn least_of_own(&self) -> Option<Counter<'a>> {
        let pool = Pool::hangar(self.own_fleet(Side::Attacker));
        let battle = self.with_own_fleet(Side::Attacker, Fleet::default());
        Search::new(&battle, &pool, Aim::Cheapest).option(None, FIRST_EFFORT)
    }

    fn attacks(&self, pool: &Pool) -> Vec<Counter<'a>> {
        let Some(cheapest) = Search::new(self, pool, Aim::Cheapest).option(None, FIRST_EFFORT)
        else {
            return Vec::new();
        };
        if self.is_undefended()
            || cheapest
                .added
                .groups()
                .all(|it| pool.carriers(self.catalog).contains(&it.0) && !pool.is_hangar)
        {
            return vec![cheapest];
        }
        let (price, profit) = (cheapest.cost(), cheapest.estimate.profit.mean);
        let mut search = Search { price: price.max(1.0), ..Search::new(self, pool, Aim::Profit) };
        let richest =
            self.resources.and_then(|_| search.option(Some(&cheapest.added), OTHER_EFFORT));
        let richest = richest
            .filter(|it| it.estimate.profit.mean > profit + NOTABLE * price.max(profit.abs()));
        let mut options = Vec::from_iter([cheapest].into_iter().chain(richest));
        let is_plain = |it: &Counter| {
            !has_fodder(&it.added, self.catalog)
                && it.added.groups().all(|it| self.catalog[it.0].attack > 0.0)
        };
        if !options.iter().any(is_plain) {
            let armed = pool.only(|it| self.catalog[it].attack > 0.0);
            let plain = Search::new(self, &armed, Aim::NoFodder).option(None, OTHER_EFFORT);
            options.extend(plain.filter(|it| it.cost() <= MAX_DEARER * price));
        }
        options.sort_by(|a, b| a.cost().total_cmp(&b.cost()));
        // A later search may have beaten the first on cost too.
        options
            .truncate(1 + options.iter().skip(1).take_while(|it| it.aim != Aim::Cheapest).count());
        if self.resources.is_some() {
            options.sort_by(|a, b| b.estimate.profit.mean.total_cmp(&a.estimate.profit.mean));
        }
        options
    }

    /// Any loss at all would make a raid on no resources lose money.
    fn defences(&self, pool: &Pool) -> Vec<Counter<'a>> {
        let aims = [Aim::Hold].into_iter().chain(self.resources.map(|_| Aim::Deter));
        aims.filter_map(|aim| Search::new(self, pool, aim).option(None, FIRST_EFFORT)).collect()
    }
}

impl<'b> Search<'_, 'b> {
    fn option(&mut self, start: Option<&Fleet>, effort: u64) -> Option<Counter<'b>> {
        let is_attack = self.pool.side == Side::Attacker;
        let as_it_is = start.is_none().then(|| self.sized(&Fleet::default(), false)).flatten();
        let mut fleet = match as_it_is {
            Some((nothing, _)) => nothing,
            None if is_attack
                && self.battle.is_undefended()
                && self.battle.holds_needed() > 0.0 =>
            {
                Fleet::default()
            }
            None => self.found(start, effort)?,
        };
        let fighters = fleet.clone();
        if is_attack {
            fleet = self.with_cargo(fleet);
        }
        let (added, runs) = self.sized(&fleet, self.aim != Aim::Profit && fleet == fighters)?;
        let battle = Battle { runs, ..self.reinforced(&added) };
        let estimate = battle.estimate_of(runs.get());
        let flips =
            Battle { runs: runs.at_most(DOUBT_RUNS), ..battle.clone() }.flips(estimate.chances);
        Some(Counter { aim: self.aim, added, battle, estimate: Estimate { flips, ..estimate } })
    }

    fn found(&mut self, start: Option<&Fleet>, effort: u64) -> Option<Fleet> {
        let starts = start.map_or_else(|| self.starts(), |it| vec![it.clone()]);
        let mix = self.anneal(&starts, effort * 3 / 5)?;
        // What is best on average may be a gamble on a few ships.
        let sized = Vec::from_iter(
            [&mix].into_iter().chain(starts.iter().take(2)).filter_map(|it| self.sized_roughly(it)),
        );
        let score =
            |it: &(Fleet, u32)| if self.aim == Aim::Profit { 0.0 } else { self.score(&it.0, 0.0) };
        let (fleet, runs) = sized.into_iter().min_by(|a, b| score(a).total_cmp(&score(b)))?;
        Some(self.refine(fleet, runs, effort * 2 / 5))
    }
}
