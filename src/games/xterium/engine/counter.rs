//! "What should I bring?": the cheapest fleets that all but surely win.
//!
//! A mix gives each of its types a share of the cost. Each type alone, then each pair, then the best
//! mix with one type more is fought a few times, and only the winners get many runs. Work is counted,
//! never timed, so a request has one answer on every machine.

use super::combat::Combat;
use super::{Battle, Estimate, Fleet, Obstacle, Player, Sizing, UnitId};

const OPTIONS: usize = 3;
/// The percentage of our fleet that a second engine needed at worst.
pub const SAFE_PERCENT: u64 = 130;
/// The shares of the cost that a second or third type is tried at.
const SHARES: [f64; 4] = [0.5, 0.25, 0.08, 0.02];
/// A mix of more types has to cost this share of the best or less, to be worth the bother.
const WORTH_MIXING: f64 = 0.95;
const QUICK_RUNS: u32 = 6;
/// No failure in fewer runs than this would say nothing about 95%.
const MIN_RUNS: u32 = 100;
/// The effort for the search of mixes, for one trial of a size, and for one option's estimate.
const SEARCH_EFFORT: u64 = 350_000_000;
const TRIAL_EFFORT: u64 = 20_000_000;
const ESTIMATE_EFFORT: u64 = 160_000_000;
/// For setting a battle up, by each pair of groups and round.
const SETUP_EFFORT: u64 = 24;
/// Once this is spent, no further option is worked out.
const MAX_EFFORT: u64 = 1_300_000_000;

/// A fleet that wins.
pub struct Counter<'a> {
    /// What to bring beside the player's own ships.
    pub added: Fleet,
    pub battle: Battle<'a>,
    pub estimate: Estimate,
}

impl Counter<'_> {
    /// The player's own ships and the added ones.
    pub fn fleet(&self) -> Fleet {
        self.battle.own_fleet()
    }

    pub fn safe_fleet(&self) -> Fleet {
        self.fleet().scaled(SAFE_PERCENT, 100)
    }
}

/// Each type with its share of the cost.
type Mix = Vec<(UnitId, f64)>;

struct Search<'a, 'b> {
    battle: &'a Battle<'b>,
    effort: u64,
    /// Each with the cost at which it won a few runs, the cheapest first.
    found: Vec<(f64, Mix)>,
}

impl<'a> Battle<'a> {
    /// The cheapest additions to the first attacker's fleet, which may be empty. If it wins as it is,
    /// that is the only option.
    pub fn counters(&self) -> Vec<Counter<'a>> {
        // A replay line types the assumed research out, and has to find the same fleets.
        let mut counters = Self { assumes_research: false, ..self.clone() }.search();
        for Counter { battle, estimate, .. } in
            counters.iter_mut().filter(|_| self.assumes_research)
        {
            battle.assumes_research = true;
            estimate.flips = battle.flips(estimate.chances);
        }
        counters
    }

    fn search(&self) -> Vec<Counter<'a>> {
        let mut search = Search { battle: self, effort: 0, found: Vec::new() };
        if let Some(as_it_is) = search.confirm(Fleet::default()) {
            return vec![as_it_is];
        }
        let mut counters: Vec<Counter> = if self.is_undefended() {
            let transports = self.catalog.transports(self.holds_needed()).into_iter();
            let fleets = transports
                .map(|(unit, count)| Fleet::from_iter([(unit, rounded_up(count.max(1.0)))]));
            fleets.filter_map(|fleet| search.confirm(fleet)).collect()
        } else {
            search.explore();
            search.settle()
        };
        counters.sort_by(|a, b| a.added.cost(self.catalog).total_cmp(&b.added.cost(self.catalog)));
        counters
    }

    /// The defenders that the shots of every ship bounce off.
    pub fn immune_to_all(&self) -> Vec<UnitId> {
        let ships = self.catalog.ids().filter(|&it| self.catalog[it].can_attack());
        match self.reinforced(&ships.map(|it| (it, 1)).collect()).obstacle() {
            Obstacle::Immune(units) => units,
            Obstacle::Unarmed | Obstacle::Outmatched => Vec::new(),
        }
    }

    /// For all that one wave may take.
    pub fn holds_needed(&self) -> f64 {
        self.plunder.of(self.resources.unwrap_or_default()).holds_needed()
    }

    fn reinforced(&self, added: &Fleet) -> Self {
        let mut attackers = self.players.attacker.clone();
        if let Some(Player { fleet, .. }) = attackers.first_mut() {
            *fleet = Fleet::from_iter(fleet.groups().chain(added.groups())).scaled(1, 1);
        }
        self.with_attackers(attackers)
    }
}

impl<'b> Search<'_, 'b> {
    fn explore(&mut self) {
        let catalog = self.battle.catalog;
        let mut ships = Vec::from_iter(
            catalog.ids().filter(|&it| catalog[it].can_attack() && catalog[it].attack > 0.0),
        );
        // Heavy shots are the likeliest to win at all, and so set a price for the others to beat.
        ships.sort_by(|&a, &b| catalog[b].attack.total_cmp(&catalog[a].attack));
        for &ship in &ships {
            let most = catalog[ship].cost.total() * Fleet::MAX as f64;
            let bar = self.found.get(OPTIONS - 1).map_or(most, |it| it.0.min(most));
            self.try_mix(vec![(ship, 1.0)], bar);
        }
        let singles = Vec::from_iter(self.found.iter().flat_map(|(_, mix)| mix).map(|it| it.0));
        ships.sort_by_key(|ship| singles.iter().position(|it| it == ship).unwrap_or(usize::MAX));
        for (at, &first) in ships.iter().enumerate() {
            for &second in &ships[at + 1..] {
                self.try_adding(&[(first, 1.0)], second);
                self.try_adding(&[(second, 1.0)], first);
            }
        }
        if let Some((_, pair)) = self.found.first().filter(|(_, mix)| mix.len() == 2).cloned() {
            ships.retain(|&ship| pair.iter().all(|it| it.0 != ship));
            ships.into_iter().for_each(|third| self.try_adding(&pair, third));
        }
    }

    fn try_adding(&mut self, mix: &[(UnitId, f64)], ship: UnitId) {
        for share in SHARES {
            let Some(&(best, _)) = self.found.first() else { return };
            let others = mix.iter().map(|&(unit, own)| (unit, own * (1.0 - share)));
            self.try_mix(others.chain([(ship, share)]).collect(), best * WORTH_MIXING);
        }
    }

    /// Keeps `mix` if it wins a few runs for no more than `bar`.
    fn try_mix(&mut self, mix: Mix, bar: f64) {
        let is_over = self.effort > SEARCH_EFFORT && !self.found.is_empty();
        if is_over || !self.wins(&self.fleet(&mix, bar), QUICK_RUNS) {
            return;
        }
        let budget = self.least_budget(&mix, [1.0, bar], QUICK_RUNS);
        let fleet = self.fleet(&mix, budget);
        let cost = fleet.cost(self.battle.catalog);
        // Rounding up may have bought a whole ship for a small share.
        if mix.len() == 1 || cost <= bar {
            let is_rival = |other: &Mix| {
                other.len() == mix.len() && other.iter().all(|it| fleet.count(it.0) > 0)
            };
            self.found.retain(|(_, other)| !is_rival(other));
            let at = self.found.partition_point(|it| it.0 <= cost);
            let catalog = self.battle.catalog;
            let share = |(unit, count): (UnitId, u64)| {
                (unit, catalog[unit].cost.total() * count as f64 / cost)
            };
            self.found.insert(at, (cost, fleet.groups().map(share).collect()));
        }
    }

    /// The cheapest mixes at the size that wins often enough. One of them has a single type.
    fn settle(&mut self) -> Vec<Counter<'b>> {
        let mut found = std::mem::take(&mut self.found);
        if let Some(single) =
            found.iter().position(|(_, mix)| mix.len() == 1).filter(|&at| at >= OPTIONS)
        {
            found.swap(OPTIONS - 1, single);
        }
        let mut counters = Vec::new();
        for (cost, mix) in found {
            if counters.len() == OPTIONS || self.effort > MAX_EFFORT && !counters.is_empty() {
                break;
            }
            counters.extend(self.sized(&mix, cost));
        }
        counters
    }

    fn sized(&mut self, mix: &Mix, cost: f64) -> Option<Counter<'b>> {
        let mut trial = Combat::new(&self.battle.reinforced(&self.fleet(mix, cost)));
        let runs = trial.outcomes(self.battle.runs.get(), TRIAL_EFFORT).count() as u32;
        let runs = self.battle.runs.at_most(runs.max(MIN_RUNS)).get();
        // Each step is twice the one before.
        let growing = |from: f64, step: f64| {
            (0..12).map(move |it| from * (1.0 + step * f64::from((1 << it) - 1)))
        };
        let enough =
            growing(cost, 0.04).skip(1).find(|&it| self.wins(&self.fleet(mix, it), runs))?;
        let least = self.least_budget(mix, [cost * 0.9, enough], runs);
        let mut fleets = Vec::from_iter(growing(least, 0.01).map(|it| self.fleet(mix, it)));
        fleets.dedup();
        fleets.into_iter().find_map(|fleet| self.confirm(fleet))
    }

    /// Narrows a range whose upper end wins down to about half a percent.
    fn least_budget(
        &mut self,
        mix: &Mix,
        [mut too_little, mut enough]: [f64; 2],
        runs: u32,
    ) -> f64 {
        while enough > too_little * 1.005 {
            let middle = (too_little * enough).sqrt();
            let fleet = self.fleet(mix, middle);
            let wins = fleet == self.fleet(mix, enough) || self.wins(&fleet, runs);
            *(if wins { &mut enough } else { &mut too_little }) = middle;
        }
        enough
    }

    fn fleet(&self, mix: &Mix, budget: f64) -> Fleet {
        let count = |unit: UnitId, share| {
            rounded_up(budget * share / self.battle.catalog[unit].cost.total())
        };
        mix.iter().map(|&(unit, share)| (unit, count(unit, share))).collect()
    }

    fn wins(&mut self, added: &Fleet, runs: u32) -> bool {
        let battle = self.battle.reinforced(added);
        let mut combat = Combat::new(&battle);
        let wins = combat.wins(runs, self.spared(runs));
        let groups = |side: &[_]| side.len() as u64 + 1;
        let rounds = u64::from(battle.rules.max_rounds);
        let setup =
            SETUP_EFFORT * groups(&combat.sides.attacker) * groups(&combat.sides.defender) * rounds;
        battle.budget.spend(setup);
        self.effort += combat.effort() + setup;
        wins
    }

    /// The runs that may be failed. A battle typed back throws the same dice, so with all of its runs
    /// that is exact. With fewer, it is two and a half standard deviations stricter.
    fn spared(&self, runs: u32) -> u32 {
        let failures = f64::from(runs * (100 - Sizing::SURE)) / 100.0;
        let margin = if runs == self.battle.runs.get() { 0.0 } else { 2.5 * failures.sqrt() };
        (failures - margin) as u32
    }

    fn confirm(&mut self, added: Fleet) -> Option<Counter<'b>> {
        let battle = self.battle.reinforced(&added);
        // A hopeless fleet is not worth an estimate.
        Combat::new(&battle).wins(2 * QUICK_RUNS, QUICK_RUNS).then_some(())?;
        let mut estimate = battle.estimate_within(ESTIMATE_EFFORT);
        if estimate.runs < battle.runs.at_most(MIN_RUNS) {
            estimate = Battle { runs: battle.runs.at_most(MIN_RUNS), ..battle.clone() }.estimate();
        }
        self.effort += estimate.effort;
        let (runs, battle) = (estimate.runs.get(), Battle { runs: estimate.runs, ..battle });
        let failures = ((1.0 - estimate.chances.wins.attacker) * f64::from(runs)).round() as u32;
        (failures <= self.spared(runs)).then_some(Counter { added, battle, estimate })
    }
}

/// To a whole number of three significant digits, which is what a reply shows.
fn rounded_up(count: f64) -> u64 {
    // A count that came back from a cost may be a hair over.
    let count = ((count * (1.0 - 1e-9)).ceil() as u64).clamp(1, Fleet::MAX);
    count.next_multiple_of(10_u64.pow(count.ilog10().saturating_sub(2)))
}
