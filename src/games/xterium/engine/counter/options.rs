//! The few fleets that are worth offering.

use super::pool::Pool;
use super::trial::{Aim, Search};
use crate::games::xterium::engine::{Battle, Doubt, Estimate, Fleet, Side};

/// The percentage of our fleet that a second engine needed at worst.
pub const SAFE_PERCENT: u64 = 130;
/// For finding the mix of the first option, and of each other.
const FIRST_STEPS: u64 = 660_000_000;
const OTHER_STEPS: u64 = 240_000_000;
/// Once this is spent, no further option is worked out.
const MAX_STEPS: u64 = 1_700_000_000;
/// Where one run takes more, real runs only size the mix.
const MAX_RUN_STEPS: u64 = 700_000;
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
    /// Whether its mix, without the cargo, has light or unarmed ships.
    has_fodder: bool,
    pub battle: Battle<'a>,
    pub estimate: Estimate,
}

impl Counter<'_> {
    pub fn cost(&self) -> f64 {
        self.added.cost(self.battle.catalog)
    }

    /// Whether the player's own ships do all the fighting.
    pub fn is_only_cargo(&self) -> bool {
        let (battle, own) = (&self.battle, self.battle.fleet(Side::Attacker).beyond(&self.added));
        let carries = |(unit, _)| battle.catalog[unit].is_carrier() && battle.resources.is_some();
        battle.is_undefended() || own.types() > 0 && self.added.groups().all(carries)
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
        Search::new(&battle, &pool, Aim::Cheapest).option(None, OTHER_STEPS)
    }

    fn attacks(&self, pool: &Pool) -> Vec<Counter<'a>> {
        let mut search = Search::new(self, pool, Aim::Cheapest);
        let Some(cheapest) = search.option(None, FIRST_STEPS) else { return Vec::new() };
        let needs_warships =
            self.is_undefended() && pool.is_hangar && pool.carriers(self.catalog).is_empty();
        if cheapest.is_only_cargo() && !needs_warships {
            return vec![cheapest];
        }
        let (price, profit) = (cheapest.cost(), cheapest.estimate.profit.mean);
        let mut next = |aim, start| {
            (search.aim, search.price) = (aim, price.max(1.0));
            search.is_within(MAX_STEPS).then(|| search.option(start, OTHER_STEPS))?
        };
        let plain = cheapest.has_fodder.then(|| next(Aim::NoFodder, None));
        let plain = plain.flatten().filter(|it| it.cost() <= MAX_DEARER * price);
        let richest = self.resources.and_then(|_| next(Aim::Profit, Some(&cheapest.added)));
        let bar = profit + NOTABLE * price.max(profit.abs());
        let richest = richest.filter(|it| it.estimate.profit.mean > bar);
        let mut options = Vec::from_iter([cheapest].into_iter().chain(plain).chain(richest));
        options.sort_by(|a, b| a.cost().total_cmp(&b.cost()));
        // A later search may have beaten the first on cost too.
        if std::mem::replace(&mut options[0].aim, Aim::Cheapest) != Aim::Cheapest {
            let mut is_first = true;
            options.retain(|it| std::mem::take(&mut is_first) || it.aim != Aim::Cheapest);
        }
        if self.resources.is_some() {
            options.sort_by(|a, b| b.estimate.profit.mean.total_cmp(&a.estimate.profit.mean));
        }
        options
    }

    fn defences(&self, pool: &Pool) -> Vec<Counter<'a>> {
        let option = |aim| Search::new(self, pool, aim).option(None, 2 * OTHER_STEPS);
        let held = option(Aim::Hold);
        // Any loss at all would make a raid on no resources lose money.
        let deterred = self.resources.and_then(|_| option(Aim::Deter));
        let doubted = held.as_ref().and_then(|it| it.estimate.flipped_by(Doubt::NoBounce));
        let sure = doubted.and_then(|_| {
            let aim = Aim::HoldWithoutBounce;
            let found = Search::new(&self.without_bounce(), pool, aim).option(None, OTHER_STEPS)?;
            Search::new(self, pool, aim).confirmed(&found.added, false)
        });
        [held, deterred, sure].into_iter().flatten().collect()
    }
}

impl<'b> Search<'_, 'b> {
    fn option(&self, start: Option<&Fleet>, steps: u64) -> Option<Counter<'b>> {
        let (is_attack, nothing) = (self.pool.side == Side::Attacker, Fleet::default());
        let is_empty_planet = is_attack && self.battle.is_undefended();
        let needs_nothing =
            is_empty_planet || start.is_none() && self.sized(&nothing, false).is_some();
        let mut fighters = if needs_nothing { nothing } else { self.found(start, steps)? };
        let least = fighters.clone();
        if self.aim == Aim::NoFodder {
            fighters = self.as_escort(fighters);
        }
        let fleet = if is_attack { self.with_cargo(fighters.clone()) } else { fighters.clone() };
        let may_shrink = self.aim != Aim::Profit && fleet == least && self.is_within(MAX_STEPS);
        // With no carrier that pays, some other ship has to go.
        let counter = self.confirmed(&fleet, may_shrink).or_else(|| {
            let fleet = needs_nothing.then(|| self.found(None, steps))??;
            self.confirmed(&fleet, may_shrink)
        })?;
        let has_fodder = fighters.types() > 1
            && fighters.groups().any(|it| self.battle.catalog[it.0].is_fodder());
        Some(Counter { has_fodder, ..counter })
    }

    fn confirmed(&self, fleet: &Fleet, may_shrink: bool) -> Option<Counter<'b>> {
        let (added, runs) = self.sized(fleet, may_shrink)?;
        let battle = Battle { runs, ..self.reinforced(&added) };
        let estimate = battle.estimate_of(runs.get());
        let flips =
            Battle { runs: runs.at_most(DOUBT_RUNS), ..battle.clone() }.flips(estimate.chances);
        Some(Counter {
            aim: self.aim,
            added,
            has_fodder: false,
            battle,
            estimate: Estimate { flips, ..estimate },
        })
    }

    fn found(&self, start: Option<&Fleet>, steps: u64) -> Option<Fleet> {
        let end = self.spent() + steps;
        let starts = start.map_or_else(|| self.starts(steps / 3), |it| vec![it.clone()]);
        let mixes = self.anneal(&starts, steps * 3 / 4);
        if self.reinforced(mixes.first()?).run_steps() > MAX_RUN_STEPS {
            return mixes.into_iter().next();
        }
        // What is best on average may be a gamble on a few ships.
        let mut sized = Vec::new();
        for mix in mixes.iter().chain(starts.first()) {
            if sized.is_empty() || self.is_within(end + steps / 4) {
                sized.extend(self.sized_roughly(mix));
            }
        }
        if self.aim != Aim::Profit {
            sized.sort_by(|a, b| self.score(&a.0, 0.0).total_cmp(&self.score(&b.0, 0.0)));
        }
        let (fleet, runs) = sized.into_iter().next()?;
        Some(self.refine(fleet, runs, steps / 4))
    }
}
