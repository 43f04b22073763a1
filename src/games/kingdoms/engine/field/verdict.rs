//! The verdict on a fight between A and B. Arrays hold A's figure and then B's.

use super::force::{Army, Force};
use super::kill::Kill;
use crate::budget::Budget;
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::units::{Domain, Effect, Kind, Roster, Unit, UnitId};
use crate::phrase::choices;

/// A duel is close when its two times are within so many ticks, or this share of the later.
const CLOSE_TICKS: u32 = 45;
const CLOSE_SHARE: f64 = 0.2;
/// An army wins from this many times the other's strength.
const CLEAR_RATIO: f64 = 2.0;
/// The search for the count at which a verdict turns ends here.
const MAX_COUNT: usize = 4_096;
/// That search is given up after so many steps.
const TURN_BUDGET: u64 = 1_000_000_000;

/// From A's worst to A's best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    B,
    Close,
    A,
}

impl Verdict {
    /// The place of the winner.
    pub fn winner(self) -> Option<usize> {
        [Self::A, Self::B].iter().position(|&it| it == self)
    }

    pub(super) fn of_strengths([a, b]: [f64; 2]) -> Option<Self> {
        match (a >= CLEAR_RATIO * b, b >= CLEAR_RATIO * a) {
            (true, true) => None,
            (true, false) => Some(Self::A),
            (false, true) => Some(Self::B),
            (false, false) => Some(Self::Close),
        }
    }

    fn of_times(times: [Option<Tick>; 2]) -> Option<Self> {
        times[0].or(times[1])?;
        let [a, b] = times.map(|time| time.unwrap_or(Tick::NEVER).0);
        let gap = a.abs_diff(b);
        let is_close = gap <= CLOSE_TICKS || f64::from(gap) <= CLOSE_SHARE * f64::from(a.max(b));
        Some(match a < b {
            _ if is_close => Self::Close,
            true => Self::A,
            false => Self::B,
        })
    }
}

/// What a verdict rests on.
#[derive(Clone, Debug, PartialEq)]
pub enum Basis {
    /// When each would kill the other, if ever.
    Times([Option<Tick>; 2]),
    Strengths([f64; 2]),
    /// These have weapons that the formula does not cover.
    Uncovered(Vec<UnitId>),
}

/// A kind of fight that the formulas were never checked on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Untested {
    Flyers,
    Ships,
    Buildings,
    Monarchs,
    SeveralWeapons,
    MinimumRange,
    DyingBlasts,
    MixedArmies,
}

choices!(Untested {
    Flyers => "flyers",
    Ships => "ships",
    Buildings => "buildings",
    Monarchs => "monarchs",
    SeveralWeapons => "several-weapons",
    MinimumRange => "minimum-range",
    DyingBlasts => "dying-blasts",
    MixedArmies => "mixed-armies",
});

/// How many of one unit the side that does not win would need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    pub side: usize,
    pub unit: UnitId,
    /// To lose no longer, if it loses now.
    pub close_from: Option<usize>,
    pub wins_from: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Fight {
    pub armies: [Army; 2],
    /// `None` if the formula does not apply, or nobody can finish the other off.
    pub verdict: Option<Verdict>,
    pub basis: Basis,
    /// How long each walks under fire. `None` if it never gets to hit.
    pub closing: [Option<Tick>; 2],
    /// The enemy's types that none of its units can hit.
    pub cannot_hit: [Vec<UnitId>; 2],
}

impl Fight {
    /// Starts at the longer reach. Neither army may be empty.
    pub fn new(roster: &Roster, armies: [Army; 2], budget: &Budget) -> Self {
        both(&armies, |own, enemy| budget.spend(own.steps_against(roster, enemy)));
        Self::from_apart(roster, armies, f64::INFINITY)
    }

    pub(super) fn from_apart(roster: &Roster, armies: [Army; 2], apart: f64) -> Self {
        let body = |unit: UnitId| &roster[unit].body;
        let bodies = armies.each_ref().map(|army| army.bodies(roster));
        let forces = both(&bodies, |own, enemy| Force::new(own, enemy));
        let closing = both(&forces, |own, enemy| own.closing(enemy, apart));
        let cannot_hit = both(&armies, |own, enemy| {
            let weapons = own.types().flat_map(|unit| body(unit).weapons_in_use());
            let is_safe = |&unit: &UnitId| weapons.clone().all(|it| it.hit(body(unit), 0) == 0);
            Vec::from_iter(enemy.types().filter(is_safe))
        });
        let mut uncovered = Vec::from_iter(armies.iter().flat_map(Army::types));
        uncovered.retain(|&unit| !body(unit).is_covered());
        uncovered.sort();
        uncovered.dedup();

        let strengths = both(&forces, |own, enemy| own.strength(enemy, apart));
        let by_strength = (Verdict::of_strengths(strengths), Basis::Strengths(strengths));
        let by_time = kills(roster, &armies, 0).map(|kills| {
            let times = [0, 1].map(|side| Some(closing[side]? + kills[side]?.ticks));
            (Verdict::of_times(times), Basis::Times(times))
        });
        let (mut verdict, basis) = match (by_time, armies.each_ref().map(Army::size)) {
            _ if !uncovered.is_empty() => (None, Basis::Uncovered(uncovered)),
            (Some(by_time), [1, 1]) => by_time,
            // Several against one do no worse than one of them would.
            (Some(by_time), [_, 1]) if by_time.0 > by_strength.0 => by_time,
            (Some(by_time), [1, _]) if by_time.0 < by_strength.0 => by_time,
            _ => by_strength,
        };
        // Strength cannot beat what it cannot hit.
        let is_stuck = |side: usize| !cannot_hit[side].is_empty();
        verdict.take_if(|it| it.winner().map_or(is_stuck(0) || is_stuck(1), is_stuck));
        Self { armies, verdict, basis, closing, cannot_hit }
    }

    /// What one of each side needs to kill one of the other, where each side has one type.
    pub fn kills(&self, roster: &Roster, level: u8) -> Option<[Option<Kill>; 2]> {
        kills(roster, &self.armies, level)
    }

    pub fn untested(&self, roster: &Roster) -> Vec<Untested> {
        let of_unit = |Unit { body, kind, .. }: &Unit| {
            [
                (body.domain == Domain::Air, Untested::Flyers),
                (body.domain == Domain::Water, Untested::Ships),
                (*kind == Kind::Building, Untested::Buildings),
                (*kind == Kind::Monarch, Untested::Monarchs),
                (body.weapons_in_use().count() > 1, Untested::SeveralWeapons),
                (body.weapons_in_use().any(|it| it.min_range > 0.0), Untested::MinimumRange),
                (body.weapons.iter().any(|it| it.effect == Effect::Death), Untested::DyingBlasts),
            ]
        };
        let kinds =
            self.armies.iter().flat_map(Army::types).flat_map(|unit| of_unit(&roster[unit]));
        let is_mixed = self.armies.iter().any(|army| army.only_type().is_none());
        let kinds = kinds.chain([(is_mixed, Untested::MixedArmies)]);
        let mut kinds = Vec::from_iter(kinds.filter_map(|(applies, kind)| applies.then_some(kind)));
        kinds.sort();
        kinds.dedup();
        kinds
    }

    /// Adds to the most numerous unit of the loser, or of A in a close fight.
    pub fn turn(&self, roster: &Roster, budget: &Budget) -> Option<TurningPoint> {
        let budget = budget.part(TURN_BUDGET);
        let winner = self.verdict?.winner();
        let side = winner.map_or(0, |winner| 1 - winner);
        let units = self.armies[side].units().iter().rev();
        let &(unit, count) =
            units.filter(|it| !roster[it.0].is_one_of_a_kind()).max_by_key(|it| it.1)?;
        let winner_with = |count| {
            let mut armies = (!budget.is_spent()).then(|| self.armies.clone())?;
            armies[side] = armies[side].with(unit, count);
            Self::new(roster, armies, &budget).verdict.map(Verdict::winner)
        };
        let counts = Vec::from_iter(count + 1..=MAX_COUNT);
        let first = |is_enough: &dyn Fn(Option<usize>) -> bool| {
            let is_short = |&count: &usize| !winner_with(count).is_some_and(is_enough);
            counts.get(counts.partition_point(is_short)).copied()
        };
        let wins_from = first(&|it| it == Some(side));
        let close_from = winner.and_then(|_| first(&|it| it != winner));
        let close_from = close_from.filter(|&count| Some(count) != wins_from);
        close_from.or(wins_from).filter(|_| !budget.is_spent()).map(|_| TurningPoint {
            side,
            unit,
            close_from,
            wins_from,
        })
    }
}

fn kills(roster: &Roster, [a, b]: &[Army; 2], level: u8) -> Option<[Option<Kill>; 2]> {
    let bodies = [a.only_type()?, b.only_type()?].map(|unit| &roster[unit].body);
    Some(both(&bodies, |own, enemy| Kill::new(own, enemy, level).filter(|_| own.is_covered())))
}

/// `figure` of A against B, and of B against A.
pub(super) fn both<'a, T, U>([a, b]: &'a [T; 2], figure: impl Fn(&'a T, &'a T) -> U) -> [U; 2] {
    [figure(a, b), figure(b, a)]
}
