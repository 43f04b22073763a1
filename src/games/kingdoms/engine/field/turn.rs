//! What would change the result of a fight: more units, or a scout.

use super::army::Army;
use super::fight::{Fight, Sampling};
use crate::bisect::least_near;
use crate::budget::Budget;
use crate::games::kingdoms::engine::options::Scouts;
use crate::games::kingdoms::engine::units::{Roster, UnitId};

/// The search for the count that wins is given up after this many steps.
const TURN_STEPS: u64 = 500_000_000;
/// The same limit for trying a scout, and for finding the count that makes the fight close.
const SCOUT_STEPS: u64 = 200_000_000;
/// The search stops at this multiple of the present count, since more would be useless advice.
const MAX_TIMES: usize = 5;

/// How many of one unit the side that does not win would need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    pub side: usize,
    pub unit: UnitId,
    /// The least count that wins. It is `None` if five times as many would not do, or as many as an
    /// army has room for.
    pub wins_from: Option<usize>,
}

/// Another count for one unit of one side.
struct Recount {
    side: usize,
    unit: UnitId,
    count: usize,
}

impl Fight {
    /// Finds the turning point for the side that won fewer runs.
    pub fn turn(&self, roster: &Roster, budget: &Budget) -> Option<TurningPoint> {
        self.runs.verdict()?;
        self.turn_for(roster, usize::from(self.runs.won_by(1) < self.runs.won_by(0)), budget)
    }

    /// Finds how many `side` would need of its most numerous unit that can hurt the enemy. Returns
    /// `None` if it has no such unit to add, if there is an armed enemy that it cannot hit at all,
    /// or if the search takes too long.
    pub(super) fn turn_for(
        &self,
        roster: &Roster,
        side: usize,
        budget: &Budget,
    ) -> Option<TurningPoint> {
        let hurts = |weapon| {
            self.armies[1 - side].types().any(|enemy| roster[enemy].body.share_of(weapon) > 0.0)
        };
        let is_worth_adding = |&&(unit, _): &&(UnitId, usize)| {
            roster[unit].body.weapons_in_use().any(hurts) && !roster[unit].is_one_of_a_kind()
        };
        let units = self.armies[side].units().iter().filter(is_worth_adding);
        let &(unit, count) = units
            .max_by_key(|&&(unit, count)| (count, unit))
            .filter(|_| self.cannot_hit[side].is_empty())?;
        let (most, budget) = (
            (MAX_TIMES * count).min(count + Army::MAX_SIZE - self.armies[side].size()),
            budget.part(TURN_STEPS),
        );
        let wins = |count, sampling| {
            self.with(roster, Recount { side, unit, count }, sampling, &budget).runs.winner()
                == Some(side)
        };
        // Strength grows with about the square of the count, which gives a first guess. Single runs
        // refine it, so that few counts need a full fight.
        let kept = self.runs.margin().abs().min(0.95);
        let guess = (count as f64 / (1.0 - kept * kept).sqrt()) as usize + 1;
        let guess = least(count, guess, most, |tried| wins(tried, Sampling::Sample(1)));
        let wins_from =
            least(count, guess.unwrap_or(most), most, |tried| wins(tried, Sampling::Whether(side)));
        (!budget.is_spent()).then_some(TurningPoint { side, unit, wins_from })
    }

    /// Returns the count from which the fight has no winner, if that is below the count from which
    /// the loser wins.
    pub fn close_from(
        &self,
        roster: &Roster,
        turn: TurningPoint,
        budget: &Budget,
    ) -> Option<usize> {
        let (winner, budget) = (self.runs.winner()?, budget.part(SCOUT_STEPS));
        let &(_, count) =
            self.armies[turn.side].units().iter().find(|&&(unit, _)| unit == turn.unit)?;
        let holds = |tried| {
            let recount = Recount { side: turn.side, unit: turn.unit, count: tried };
            self.with(roster, recount, Sampling::Whether(winner), &budget).runs.winner().is_none()
        };
        let most = turn.wins_from? - 1;
        least(count, most, most, holds).filter(|_| !budget.is_spent())
    }

    /// Returns the fewest units with which `side`, the winner, still wins. Returns `None` unless
    /// its army has a single type.
    pub fn fewest(&self, roster: &Roster, side: usize, budget: &Budget) -> Option<usize> {
        let (unit, count) = (self.armies[side].only_type()?, self.armies[side].size());
        let wins = |tried| {
            let recount = Recount { side, unit, count: tried };
            tried == count
                || self.with(roster, recount, Sampling::Whether(side), budget).runs.winner()
                    == Some(side)
        };
        let kept = self.runs.margin().abs();
        least(0, (count as f64 * (1.0 - kept * kept).sqrt()) as usize + 1, count, wins)
    }

    /// Returns a side that does not win and has no scout, but would win if it saw the whole field.
    pub fn turn_by_scout(&self, roster: &Roster, budget: &Budget) -> Option<usize> {
        let budget = budget.part(SCOUT_STEPS);
        let outranges_sight = |unit: UnitId| {
            roster[unit]
                .body
                .weapons
                .iter()
                .any(|weapon| weapon.range > Some(roster[unit].body.traits.sight))
        };
        let may_gain = |&side: &usize| {
            self.runs.winner() != Some(side)
                && !self.scouts.has(side)
                && !self.armies[side]
                    .types()
                    .any(|unit| roster[unit].walks() && !roster[unit].body.is_armed())
                && self.armies[side].types().any(outranges_sight)
        };
        (0..2).filter(may_gain).find(|&side| {
            let scouts = Scouts::new([0, 1].map(|each| each == side || self.scouts.has(each)));
            let fight =
                Self::new(roster, self.armies.clone(), scouts, Sampling::Whether(side), &budget);
            fight.runs.winner() == Some(side) && !budget.is_spent()
        })
    }

    /// Fights again with one count changed.
    fn with(
        &self,
        roster: &Roster,
        Recount { side, unit, count }: Recount,
        sampling: Sampling,
        budget: &Budget,
    ) -> Self {
        let mut armies = self.armies.clone();
        armies[side] = armies[side].with(unit, count);
        Self::new(roster, armies, self.scouts, sampling, budget)
    }
}

/// Returns the least count that is enough, above `short` and up to `most`. The search starts at
/// `guess`, and is exact only up to 50.
fn least(
    short: usize,
    guess: usize,
    most: usize,
    mut is_enough: impl FnMut(usize) -> bool,
) -> Option<usize> {
    least_near(short as u64 + 1..=most as u64, guess as u64, |count| is_enough(count as usize))
        .map(|count| count as usize)
}
