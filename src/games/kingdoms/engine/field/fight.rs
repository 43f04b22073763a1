//! The runs of one fight, and the verdict on them.

use super::army::Army;
use super::battle::{Battlefield, Recruit};
use super::kill::Kill;
use super::outcome::{Frame, Outcome};
use crate::budget::Budget;
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::options::Scouts;
use crate::games::kingdoms::engine::units::{Roster, UnitId};

const MAX_RUNS: usize = 32;
/// So many are enough if they agree, and the winner keeps this share in each.
const CLEAR_RUNS: usize = 8;
const CLEAR_KEPT: f64 = 0.1;
const FAR_MARGIN: f64 = 0.55;
/// A side wins the fight from this share of the runs.
const WINNING_SHARE: f64 = 0.75;
/// The largest fights get fewer runs than the others. This is under half of a request's budget,
/// so that a run which takes all of it can still be played again and drawn.
const MAX_STEPS: u64 = 1_150_000_000;
const MAX_FRAMES: u32 = 120;

/// From A's worst to A's best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    B,
    Close,
    A,
}

/// How many runs to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    Full,
    /// Until it is certain whether a full fight would give this side the win.
    Whether(usize),
    /// At most so many.
    Sample(usize),
    /// Until one result has more than half of so many runs, or two runs were won or lost by far.
    Majority(usize),
}

/// Those of the seeds from 0 on.
#[derive(Clone, Debug, Default)]
pub struct Runs(Vec<Outcome>);

impl Runs {
    /// `run` gets the number of a run and the budget for it.
    pub fn new(
        effort: Effort,
        budget: &Budget,
        mut run: impl FnMut(u64, &Budget) -> Outcome,
    ) -> Self {
        let part = budget.part(MAX_STEPS);
        let mut runs = Self(vec![run(0, &part)]);
        if part.is_spent() {
            budget.cancel();
        }
        while !runs.are_enough(effort) {
            let next = run(runs.count() as u64, &part);
            if part.is_spent() {
                // A mirror's runs come in pairs.
                runs.0.truncate((runs.count() / 2 * 2).max(1));
                break;
            }
            runs.0.push(next);
        }
        runs
    }

    fn are_enough(&self, effort: Effort) -> bool {
        let is_clear = |it: &Outcome| {
            it.winner == self.0[0].winner
                && it.winner.is_none_or(|side| it.sides[side].kept >= CLEAR_KEPT)
        };
        let needed = (WINNING_SHARE * MAX_RUNS as f64) as usize;
        self.count() == MAX_RUNS
            || self.count() == CLEAR_RUNS && self.0.iter().all(is_clear)
            || match effort {
                Effort::Full => false,
                Effort::Whether(side) => {
                    self.won_by(side) == needed
                        || self.count() - self.won_by(side) > MAX_RUNS - needed
                }
                Effort::Sample(most) => self.count() >= most,
                Effort::Majority(most) => {
                    let wins = self.won_by(0);
                    2 * wins.max(self.count() - wins) > most
                        || self.count() == 2 && self.margin().abs() >= FAR_MARGIN
                }
            }
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn won_by(&self, side: usize) -> usize {
        self.0.iter().filter(|it| it.winner == Some(side)).count()
    }

    pub fn mean(&self, figure: impl Fn(&Outcome) -> f64) -> f64 {
        self.0.iter().map(figure).sum::<f64>() / self.count().max(1) as f64 + 0.0
    }

    /// Each side's share of the runs.
    pub fn wins(&self) -> [f64; 2] {
        [0, 1].map(|side| self.won_by(side) as f64 / self.count().max(1) as f64)
    }

    pub fn winner(&self) -> Option<usize> {
        self.wins().iter().position(|&it| it >= WINNING_SHARE)
    }

    /// `None` where most runs are draws.
    pub fn verdict(&self) -> Option<Verdict> {
        match self.winner() {
            Some(side) => Some([Verdict::A, Verdict::B][side]),
            None => (self.wins().iter().sum::<f64>() >= 0.5).then_some(Verdict::Close),
        }
    }

    pub fn margin(&self) -> f64 {
        self.mean(Outcome::margin)
    }

    /// The middle one of the runs with the commonest result.
    pub fn typical(&self) -> Option<&Outcome> {
        let alike = |run: &Outcome| self.0.iter().filter(|it| it.winner == run.winner).count();
        let winner = self.0.iter().rev().max_by_key(|it| alike(it))?.winner;
        let mut runs = Vec::from_iter(self.0.iter().filter(|it| it.winner == winner));
        runs.sort_by(|a, b| a.margin().abs().total_cmp(&b.margin().abs()));
        runs.get(runs.len() / 2).copied()
    }
}

/// Two armies on the open field, with full stores of personal mana.
#[derive(Clone, Debug)]
pub struct Fight {
    pub armies: [Army; 2],
    pub scouts: Scouts,
    /// There are none if a mod leaves a unit's figures out.
    pub runs: Runs,
    /// The enemy's armed types that none of its units can hit.
    pub cannot_hit: [Vec<UnitId>; 2],
}

/// A battlefield that is the same whichever army is called A.
struct Field<'a> {
    battlefield: Battlefield<'a>,
    is_swapped: bool,
    is_mirror: bool,
}

impl<'a> Field<'a> {
    fn new(roster: &'a Roster, armies: &[Army; 2], scouts: Scouts, budget: &Budget) -> Self {
        let mut sides = [0, 1].map(|side| {
            let recruits = armies[side]
                .units()
                .iter()
                .flat_map(|&(unit, count)| vec![Recruit { unit, age: i32::MAX }; count]);
            let mut recruits = Vec::from_iter(recruits);
            recruits.sort();
            (recruits, scouts.has(side))
        });
        let (is_swapped, is_mirror) = (sides[0] > sides[1], sides[0] == sides[1]);
        sides.sort();
        let scouts = Scouts::new([sides[0].1, sides[1].1]);
        Self {
            battlefield: Battlefield::new(roster, sides.map(|it| it.0), scouts, budget),
            is_swapped,
            is_mirror,
        }
    }

    /// In a mirror every other run is the one before with the sides exchanged.
    fn seed(&self, number: u64) -> (u64, bool) {
        if self.is_mirror { (number / 2, number % 2 == 1) } else { (number, self.is_swapped) }
    }
}

impl Fight {
    pub const MAX_TICKS: Tick = Battlefield::MAX_TICKS;

    pub fn new(
        roster: &Roster,
        armies: [Army; 2],
        scouts: Scouts,
        effort: Effort,
        budget: &Budget,
    ) -> Self {
        let field = Field::new(roster, &armies, scouts, budget);
        let mut last: Option<Outcome> = None;
        let run = |number, budget: &Budget| {
            let (seed, is_swapped) = field.seed(number);
            let outcome = last
                .take()
                .filter(|it| it.number == seed)
                .unwrap_or_else(|| field.battlefield.run(seed, budget));
            last = field.is_mirror.then(|| outcome.clone());
            let outcome = Outcome { number, ..outcome };
            if is_swapped { outcome.swapped() } else { outcome }
        };
        let is_known = armies.iter().flat_map(Army::types).all(|it| roster[it].body.is_known());
        let runs = if is_known { Runs::new(effort, budget, run) } else { Runs::default() };
        let cannot_hit =
            [0, 1].map(|side| field.battlefield.safe_from(side ^ usize::from(field.is_swapped)));
        Self { armies, scouts, runs, cannot_hit }
    }

    /// The typical run.
    pub fn film(&self, roster: &Roster, budget: &Budget) -> Vec<Frame> {
        let Some(run) = self.runs.typical() else { return Vec::new() };
        let field = Field::new(roster, &self.armies, self.scouts, budget);
        let (seed, is_swapped) = field.seed(run.number);
        let every = Tick(run.ticks.0.div_ceil(MAX_FRAMES).max(3));
        let frames = field.battlefield.film(seed, every, run.ticks, budget);
        frames.into_iter().map(|it| if is_swapped { it.swapped() } else { it }).collect()
    }

    /// What one of each side needs to kill one of the other, where each side has one type.
    pub fn kills(&self, roster: &Roster, level: u8) -> Option<[Option<Kill>; 2]> {
        let [a, b] =
            [self.armies[0].only_type()?, self.armies[1].only_type()?].map(|it| &roster[it].body);
        Some([Kill::new(a, b, level), Kill::new(b, a, level)])
    }
}
