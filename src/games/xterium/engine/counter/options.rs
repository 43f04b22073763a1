//! The few fleets that are worth offering.

use super::pool::Pool;
use super::trial::{Aim, Search};
use crate::games::xterium::engine::{Battle, Bounce, Estimate, Fleet, Player, Side};

/// The size of the safe fleet, in percent of the one found. It is the most that a second engine
/// needed in the battles that were compared (see `docs/counters.md`).
pub const SAFE_PERCENT: u64 = 130;
/// The steps for finding the mix of the first option.
const FIRST_STEPS: u64 = 660_000_000;
/// The steps for finding the mix of each further option.
const OTHER_STEPS: u64 = 240_000_000;
/// Once a search has spent this many steps, it skips the most profitable option and stops trying to
/// shrink fleets.
const MAX_STEPS: u64 = 1_700_000_000;
/// If one run takes more steps than this, real runs only size the mix and do not improve it.
const MAX_RUN_STEPS: u64 = 700_000;
/// This many runs are enough to tell whether a doubt changes an option's verdict.
const DOUBT_RUNS: u32 = 100;
/// A safe defence also holds against `MORE_SHIPS` times the ships, with `MORE_LEVELS` more levels
/// of every research.
const MORE_SHIPS: f64 = 1.2;
const MORE_LEVELS: f64 = 3.0;
/// The cheapest option is offered beside the first if it costs less than this share of it.
const CLEARLY_CHEAPER: f64 = 0.9;
/// A dearer fleet is offered if its extra profit is over this share of the cheapest fleet's cost,
/// or of that fleet's profit or loss if that is larger.
const NOTABLE: f64 = 0.05;

/// One option to offer: the units that meet an aim, and the battle fought with them.
pub struct Counter<'a> {
    pub aim: Aim,
    /// What to add to the player's own units.
    pub added: Fleet,
    /// Whether its mix, without the cargo, has light or unarmed ships.
    pub has_fodder: bool,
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

    /// Returns the fleet at [`SAFE_PERCENT`] of its size. A hangar or a defence is limited to what
    /// the pool has.
    pub fn safe_fleet(&self, pool: &Pool) -> Fleet {
        let fleet = self.fleet(pool);
        let most = fleet.beyond(&self.added).and(&pool.units);
        let safe = fleet.times(SAFE_PERCENT as f64 / 100.0);
        if pool.is_hangar || pool.side == Side::Defender { safe.within(&most) } else { safe }
    }
}

impl<'a> Battle<'a> {
    /// Finds the options for what to add to the first player of the pool's side, the best first. If
    /// he needs nothing but cargo space, that is the only option.
    pub fn counters(&self, pool: &Pool) -> Vec<Counter<'a>> {
        match pool.side {
            Side::Attacker if pool.is_hangar && !self.is_undefended() => {
                self.raids_from_hangar(pool)
            }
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

    /// Finds the cheapest fleet that wins and, where they are worth offering, one without fodder
    /// and a more profitable one.
    fn attacks(&self, pool: &Pool) -> Vec<Counter<'a>> {
        let mut search = Search::new(self, pool, Aim::Cheapest);
        let Some(cheapest) = search.option(None, FIRST_STEPS) else { return Vec::new() };
        let needs_warships =
            self.is_undefended() && pool.is_hangar && pool.carriers(self.catalog).is_empty();
        if cheapest.is_only_cargo() && !needs_warships {
            return vec![cheapest];
        }
        let price = cheapest.cost();
        let mut next = |aim, start| {
            (search.aim, search.price) = (aim, price.max(1.0));
            (aim == Aim::NoFodder || search.is_within(MAX_STEPS))
                .then(|| search.option(start, OTHER_STEPS))?
        };
        let plain = cheapest.has_fodder.then(|| next(Aim::NoFodder, None)).flatten();
        let richest = self.resources.and_then(|_| next(Aim::Profit, Some(&cheapest.added)));
        let profit = cheapest.estimate.profit.mean;
        let richest = richest.filter(|option| {
            option.estimate.profit.mean > profit + NOTABLE * price.max(profit.abs())
        });
        let mut options = Vec::from_iter([cheapest].into_iter().chain(plain).chain(richest));
        options.sort_by(|a, b| a.cost().total_cmp(&b.cost()));
        // A later search may have found a cheaper fleet than the first, which it then replaces.
        if std::mem::replace(&mut options[0].aim, Aim::Cheapest) != Aim::Cheapest {
            let mut is_first = true;
            options.retain(|option| std::mem::take(&mut is_first) || option.aim != Aim::Cheapest);
        }
        // Put first the most profitable option that does not rest on our guess about fodder.
        let safe = (0..options.len()).filter(|&at| !options[at].has_fodder);
        let first = safe.max_by(|&a, &b| {
            options[a].estimate.profit.mean.total_cmp(&options[b].estimate.profit.mean)
        });
        options[..=first.unwrap_or(0)].rotate_right(1);
        options
    }

    /// Finds the fleet that earns most, and then the smallest that wins, which leaves ships for
    /// another raid.
    fn raids_from_hangar(&self, pool: &Pool) -> Vec<Counter<'a>> {
        let cheapest = Search::new(self, pool, Aim::Cheapest).option(None, 2 * OTHER_STEPS);
        if cheapest.as_ref().is_some_and(Counter::is_only_cargo) {
            return cheapest.into_iter().collect();
        }
        let search = Search::new(self, pool, Aim::Profit);
        let richest =
            search.richest_of_hangar(FIRST_STEPS).and_then(|fleet| search.confirmed(&fleet, false));
        let bar = richest.as_ref().map_or(f64::INFINITY, |it| CLEARLY_CHEAPER * it.cost());
        richest.into_iter().chain(cheapest.filter(|it| it.cost() < bar)).collect()
    }

    /// Finds the safe defence, the cheapest one, and the one that makes the raid lose money.
    fn defences(&self, pool: &Pool) -> Vec<Counter<'a>> {
        let stronger = |attacker: &Player| Player {
            fleet: attacker
                .fleet
                .groups()
                .map(|(unit, count)| {
                    (unit, ((count as f64 * MORE_SHIPS).ceil() as u64).min(Fleet::MAX))
                })
                .collect(),
            bonus: attacker.bonus.raised(MORE_LEVELS),
        };
        let harder = self.with_attackers(self.players.attacker.iter().map(stronger).collect());
        let mut search = Search::new(self, pool, Aim::HoldWithMargin);
        search.variants.extend(
            (self.bounce != Bounce::NONE)
                .then(|| harder.without_bounce())
                .into_iter()
                .chain([harder]),
        );
        let safe = search.option(None, OTHER_STEPS * 5 / 4);
        let bar = safe.as_ref().map_or(f64::INFINITY, |it| CLEARLY_CHEAPER * it.cost());
        let option = |aim, steps| Search::new(self, pool, aim).option(None, steps);
        let cheapest = (bar > 0.0)
            .then(|| option(Aim::Hold, OTHER_STEPS * 3 / 4))
            .flatten()
            .filter(|it| it.cost() < bar);
        // Without known resources there is no loot, so any loss would count as deterring the raid.
        let deterred = self.resources.and_then(|_| option(Aim::Deter, OTHER_STEPS * 3 / 2));
        [safe, cheapest, deterred].into_iter().flatten().collect()
    }
}

impl<'b> Search<'_, 'b> {
    /// Works out the option for this search's aim: it finds the fighting units, adds carriers to an
    /// attack, and confirms the result. The search begins at `start` if that is given.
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
        // If no warship is needed and no carrier pays, some other ship still has to be sent.
        let counter = self.confirmed(&fleet, may_shrink).or_else(|| {
            let fleet = needs_nothing.then(|| self.found(None, steps))??;
            self.confirmed(&fleet, may_shrink)
        })?;
        let has_fodder = is_attack
            && fighters.types() > 1
            && fighters.groups().any(|(unit, _)| self.battle.catalog[unit].is_fodder());
        Some(Counter { has_fodder, ..counter })
    }

    /// Gives `fleet` its final size, and estimates the battle with it.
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

    /// Searches for the best mix: it anneals, sizes the results by real runs, and refines the best.
    fn found(&self, start: Option<&Fleet>, steps: u64) -> Option<Fleet> {
        let end = self.spent() + steps;
        let starts = start.map_or_else(|| self.starts(steps / 3), |it| vec![it.clone()]);
        let mixes = self.anneal(&starts, steps * 3 / 4);
        if self.reinforced(mixes.first()?).run_steps() > MAX_RUN_STEPS {
            return mixes.into_iter().next();
        }
        // The best mix on average may be a gamble on a few ships, so real runs size several.
        let mut sized = Vec::new();
        for mix in mixes.iter().chain(starts.first()) {
            if sized.is_empty() || self.is_within(end + steps / 4) {
                sized.extend(self.sized_roughly(mix));
            }
        }
        if self.aim != Aim::Profit {
            sized.sort_by(|(a, _), (b, _)| self.score(a, 0.0).total_cmp(&self.score(b, 0.0)));
        }
        let (fleet, runs) = sized.into_iter().next()?;
        Some(self.refine(fleet, runs, steps / 4))
    }
}
