//! "How many do I need?": the smallest multiple of the attacking fleet that all but surely wins.

use std::ops::RangeInclusive;

use crate::bisect;
use crate::budget::Budget;
use crate::games::xterium::engine::model::combat::Combat;
use crate::games::xterium::engine::{Battle, Fleet, Player, Runs, Sides, UnitId};

/// How many sizes there are up to a trillion. Only numbers of three significant digits are tried.
const SIZES: u64 = 1_000 + 9 * 900;

/// Fewer runs than this say little about whether 95% of them are won.
const MIN_RUNS: u32 = 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Sizing {
    Enough {
        multiple: f64,
        attackers: Vec<Player>,
        /// Whether half as many ships would be enough if no shot bounced.
        rests_on_bounce: bool,
    },
    Never(Obstacle),
}

/// Why the largest fleet allowed does not win.
#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    Unarmed,
    /// Every shot bounces off these defenders.
    Immune(Vec<UnitId>),
    Outmatched,
}

impl Sizing {
    /// The percentage of runs that a fleet has to win to be enough.
    pub const SURE: u32 = 95;
}

/// Returns the `nth` number with at most three significant digits: 1, 2, …, 999, 1000, 1010, …
fn size(nth: u64) -> u64 {
    match nth.checked_sub(100) {
        Some(past) => (100 + past % 900) * 10_u64.pow((past / 900) as u32),
        None => nth,
    }
}

/// Finds the least size of three significant digits among `sizes` that is enough. A fleet's size is
/// the count of its largest group.
pub(crate) fn least_size(
    sizes: RangeInclusive<u64>,
    mut is_enough: impl FnMut(u64) -> bool,
) -> Option<u64> {
    let place = |count: u64| bisect::least(1..=SIZES, |nth| size(nth) >= count).unwrap_or(SIZES);
    bisect::least(place(*sizes.start())..=place(*sizes.end()), |nth| is_enough(size(nth))).map(size)
}

impl Battle<'_> {
    /// Sizes the fleet with as many runs as `steps` allow, and returns that number of runs too.
    /// Each try has three times the runs of the one before, and the last try that finishes counts.
    pub fn sizing_within(&self, steps: u64) -> (Sizing, Runs) {
        let fewer = |&runs: &u32| Some(runs / 3).filter(|&fewer| fewer >= MIN_RUNS);
        let tries = Vec::from_iter(std::iter::successors(Some(self.runs.get()), fewer));
        let (mut tries, part) = (tries.into_iter().rev(), self.budget.part(steps));
        let sized = |runs, budget: &Budget| {
            let runs = self.runs.at_most(runs);
            (Self { runs, budget: budget.clone(), ..self.clone() }.sizing(), runs)
        };
        // Bisection tests about log2(SIZES) sizes, so each may have only that part of the steps.
        let most = steps / (u64::from(SIZES.ilog2() + 2) * self.run_steps());
        let first = sized(u64::from(tries.next().unwrap_or(1)).min(most) as u32, &self.budget);
        let whole = |runs| Some(sized(runs, &part)).filter(|_| !part.is_spent());
        let (_, first_runs) = first;
        let tries = tries.take_while(|_| first_runs.get() >= MIN_RUNS);
        let last = tries.map_while(whole).last();
        last.unwrap_or(first)
    }

    /// Measures the steps that one run takes, as the mean of a few runs.
    pub(crate) fn run_steps(&self) -> u64 {
        let mut combat = Combat::new(self);
        let runs = combat.outcomes(8, 4_000_000).count() as u64;
        (combat.spent() / runs.max(1)).max(1)
    }

    pub fn sizing(&self) -> Sizing {
        let Some(size) = least_size(1..=Fleet::MAX, |size| self.resized(size).is_sure()) else {
            return Sizing::Never(self.obstacle());
        };
        let is_half_enough = || self.resized(size / 2).without_bounce().is_sure();
        Sizing::Enough {
            multiple: size as f64 / self.size() as f64,
            attackers: self.resized(size).players.attacker,
            rests_on_bounce: size > 1 && Combat::new(self).has_bounce() && is_half_enough(),
        }
    }

    /// The count of the largest group that an attacker has.
    pub(crate) fn size(&self) -> u64 {
        self.players.attacker.iter().map(|player| player.fleet.size()).max().unwrap_or(1)
    }

    /// Returns the battle with the attackers' fleets scaled so that the largest group has `size`.
    pub(crate) fn resized(&self, size: u64) -> Self {
        let player = |attacker: &Player| Player {
            fleet: attacker.fleet.times(size as f64 / self.size() as f64),
            ..attacker.clone()
        };
        self.with_attackers(self.players.attacker.iter().map(player).collect())
    }

    /// Whether the attacker wins [`Sizing::SURE`] percent of the runs. It throws the same dice as
    /// [`Self::estimate`], so the two agree.
    fn is_sure(&self) -> bool {
        Combat::new(self).wins(self.runs.get(), self.runs.get() * (100 - Sizing::SURE) / 100)
    }

    pub(crate) fn obstacle(&self) -> Obstacle {
        let Sides { attacker, defender } = Combat::new(self).sides;
        if attacker.iter().flat_map(|squadron| &squadron.aims).all(|aim| aim.damage == 0.0) {
            return Obstacle::Unarmed;
        }
        let is_hit = |place: usize| {
            attacker.iter().map(|squadron| squadron.aims[place]).any(|aim| {
                let extra = if aim.rapid_fire > 1 { self.rules.rapid_fire_damage } else { 0.0 };
                aim.damage * extra.max(1.0) >= aim.needed
            })
        };
        let immune = defender.iter().enumerate().filter(|&(place, _)| !is_hit(place));
        let mut immune: Vec<_> = immune.map(|(_, squadron)| squadron.unit).collect();
        immune.dedup();
        if immune.is_empty() { Obstacle::Outmatched } else { Obstacle::Immune(immune) }
    }
}
