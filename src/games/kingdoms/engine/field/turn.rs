//! What would turn a fight: more units, or a scout.

use super::army::Army;
use super::fight::{Fight, Sampling};
use crate::bisect::least_near;
use crate::budget::Budget;
use crate::games::kingdoms::engine::options::Scouts;
use crate::games::kingdoms::engine::units::{Roster, UnitId};

/// Each search is given up after so many steps.
const TURN_STEPS: u64 = 500_000_000;
const SCOUT_STEPS: u64 = 200_000_000;
/// To need more than so many times the units is no advice.
const MAX_TIMES: usize = 5;

/// How many of one unit the side that does not win would need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    pub side: usize,
    pub unit: UnitId,
    /// `None` if five times as many would not do.
    pub wins_from: Option<usize>,
}

impl Fight {
    /// Adds to the most numerous unit of the side that is behind, of those that can hit.
    pub fn turn(&self, roster: &Roster, budget: &Budget) -> Option<TurningPoint> {
        self.runs.verdict()?;
        self.turn_for(roster, usize::from(self.runs.won_by(1) < self.runs.won_by(0)), budget)
    }

    pub(super) fn turn_for(
        &self,
        roster: &Roster,
        side: usize,
        budget: &Budget,
    ) -> Option<TurningPoint> {
        let hurts =
            |weapon| self.armies[1 - side].types().any(|it| roster[it].body.share_of(weapon) > 0.0);
        let is_open = |&&(unit, _): &&(UnitId, usize)| {
            roster[unit].body.weapons_in_use().any(hurts) && !roster[unit].is_one_of_a_kind()
        };
        let units = self.armies[side].units().iter().filter(is_open);
        let &(unit, count) =
            units.max_by_key(|it| (it.1, it.0)).filter(|_| self.cannot_hit[side].is_empty())?;
        let (most, budget) = (
            (MAX_TIMES * count).min(count + Army::MAX_SIZE - self.armies[side].size()),
            budget.part(TURN_STEPS),
        );
        let wins = |count, sampling| {
            self.with(roster, (side, unit, count), sampling, &budget).runs.winner() == Some(side)
        };
        // Strength grows with about the square of the count.
        let kept = self.runs.margin().abs().min(0.95);
        let guess = (count as f64 / (1.0 - kept * kept).sqrt()) as usize + 1;
        let guess = least(count, guess, most, |it| wins(it, Sampling::Sample(1)));
        let wins_from =
            least(count, guess.unwrap_or(most), most, |it| wins(it, Sampling::Whether(side)));
        (!budget.is_spent()).then_some(TurningPoint { side, unit, wins_from })
    }

    /// The count from which the loser loses no longer, if that comes before it wins.
    pub fn close_from(
        &self,
        roster: &Roster,
        turn: TurningPoint,
        budget: &Budget,
    ) -> Option<usize> {
        let (winner, budget) = (self.runs.winner()?, budget.part(SCOUT_STEPS));
        let count = self.armies[turn.side].units().iter().find(|it| it.0 == turn.unit)?.1;
        let holds = |it| {
            self.with(roster, (turn.side, turn.unit, it), Sampling::Whether(winner), &budget)
                .runs
                .winner()
                .is_none()
        };
        let most = turn.wins_from? - 1;
        least(count, most, most, holds).filter(|_| !budget.is_spent())
    }

    /// The fewest of its one type with which `side`, the winner, still wins.
    pub fn fewest(&self, roster: &Roster, side: usize, budget: &Budget) -> Option<usize> {
        let (unit, count) = (self.armies[side].only_type()?, self.armies[side].size());
        let wins = |it| {
            it == count
                || self
                    .with(roster, (side, unit, it), Sampling::Whether(side), budget)
                    .runs
                    .winner()
                    == Some(side)
        };
        let kept = self.runs.margin().abs();
        least(0, (count as f64 * (1.0 - kept * kept).sqrt()) as usize + 1, count, wins)
    }

    /// The side that does not win now, and has no scout, but would win if it saw the whole field.
    pub fn turn_by_scout(&self, roster: &Roster, budget: &Budget) -> Option<usize> {
        let budget = budget.part(SCOUT_STEPS);
        let shoots = |unit: UnitId| {
            roster[unit]
                .body
                .weapons
                .iter()
                .any(|it| it.range > Some(roster[unit].body.traits.sight))
        };
        let may_gain = |&side: &usize| {
            self.runs.winner() != Some(side)
                && !self.scouts.has(side)
                && !self.armies[side]
                    .types()
                    .any(|it| roster[it].walks() && !roster[it].body.is_armed())
                && self.armies[side].types().any(shoots)
        };
        (0..2).filter(may_gain).find(|&side| {
            let scouts = Scouts::new([0, 1].map(|it| it == side || self.scouts.has(it)));
            let fight =
                Self::new(roster, self.armies.clone(), scouts, Sampling::Whether(side), &budget);
            fight.runs.winner() == Some(side) && !budget.is_spent()
        })
    }

    fn with(
        &self,
        roster: &Roster,
        (side, unit, count): (usize, UnitId, usize),
        sampling: Sampling,
        budget: &Budget,
    ) -> Self {
        let mut armies = self.armies.clone();
        armies[side] = armies[side].with(unit, count);
        Self::new(roster, armies, self.scouts, sampling, budget)
    }
}

/// The least count above `short` and up to `most` that is enough.
fn least(
    short: usize,
    guess: usize,
    most: usize,
    mut is_enough: impl FnMut(usize) -> bool,
) -> Option<usize> {
    least_near(short as u64 + 1..=most as u64, guess as u64, |count| is_enough(count as usize))
        .map(|count| count as usize)
}
