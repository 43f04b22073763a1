//! The runs of one fight, and the verdict on them.

use super::army::Army;
use super::kill::Kill;
use super::outcome::{Frame, Outcome};
use super::play::{OpenField, Tactic};
use crate::budget::Budget;
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::options::Scouts;
use crate::games::kingdoms::engine::units::{Roster, UnitId};

const MAX_RUNS: usize = 32;
/// This many runs are enough if all have the same result, and any winner keeps at least
/// `CLEAR_KEPT` of its cost in each.
const CLEAR_RUNS: usize = 8;
const CLEAR_KEPT: f64 = 0.1;
/// If two runs have at least this mean margin, the fight is settled and its other runs can be
/// skipped.
pub const SURE_MARGIN: f64 = 0.55;
/// A side wins the fight if it wins at least this share of the runs.
const WINNING_SHARE: f64 = 0.75;
/// The most steps that one fight may take, so the largest fights get fewer runs. This is under half
/// of a request's budget, so that a run which takes all of it can still be replayed and drawn.
const MAX_STEPS: u64 = 1_150_000_000;
/// A tactic is tried in this many runs, and taken if it adds more than `TACTIC_GAIN` to the margin.
const TRIAL_RUNS: u64 = 4;
const TACTIC_GAIN: f64 = 0.12;
/// A side that wins by this much looks for no better tactic.
const EASY_MARGIN: f64 = 0.6;
/// About how many frames the film of a fight has at most.
const MAX_FRAMES: u32 = 120;

/// Who wins a fight. The variants are ordered from the worst for A to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    B,
    Close,
    A,
}

/// How many runs to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sampling {
    /// Make all 32 runs, or 8 if those are clear.
    Full,
    /// Stop once it is certain whether a full fight would give this side the win.
    Whether(usize),
    /// Make at most this many runs.
    Sample(usize),
    /// Stop once A has won, or has failed to win, more than half of this many runs. Two runs are
    /// enough if they reach `SURE_MARGIN`.
    Majority(usize),
}

/// The outcomes of a fight's runs, in the order of their seeds.
#[derive(Clone, Debug, Default)]
pub struct Runs(Vec<Outcome>);

impl Runs {
    /// Makes the runs that `sampling` asks for, or as many as fit `part` of the budget. If not even
    /// one fits, the request is too much work and `budget` is cancelled.
    fn new(
        sampling: Sampling,
        budget: &Budget,
        part: &Budget,
        mut run: impl FnMut(u64, &Budget) -> Outcome,
    ) -> Self {
        let mut runs = Self(vec![run(0, part)]);
        if part.is_spent() {
            budget.cancel();
        }
        while !runs.are_enough(sampling) {
            let next = run(runs.count() as u64, part);
            if part.is_spent() {
                // The runs of identical armies come in pairs, so an odd one would favour a side.
                runs.0.truncate((runs.count() / 2 * 2).max(1));
                break;
            }
            runs.0.push(next);
        }
        runs
    }

    fn are_enough(&self, sampling: Sampling) -> bool {
        let is_clear = |run: &Outcome| {
            run.winner == self.0[0].winner
                && run.winner.is_none_or(|side| run.sides[side].kept >= CLEAR_KEPT)
        };
        let needed = (WINNING_SHARE * MAX_RUNS as f64) as usize;
        self.count() == MAX_RUNS
            || self.count() == CLEAR_RUNS && self.0.iter().all(is_clear)
            || match sampling {
                Sampling::Full => false,
                Sampling::Whether(side) => {
                    self.won_by(side) == needed
                        || self.count() - self.won_by(side) > MAX_RUNS - needed
                }
                Sampling::Sample(most) => self.count() >= most,
                Sampling::Majority(most) => {
                    let wins = self.won_by(0);
                    2 * wins.max(self.count() - wins) > most
                        || self.count() == 2 && self.margin().abs() >= SURE_MARGIN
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
        // An empty sum is -0.0, which adding 0.0 turns into 0.0.
        self.0.iter().map(figure).sum::<f64>() / self.count().max(1) as f64 + 0.0
    }

    /// Returns the share of the runs that each side won.
    pub fn wins(&self) -> [f64; 2] {
        [0, 1].map(|side| self.won_by(side) as f64 / self.count().max(1) as f64)
    }

    pub fn winner(&self) -> Option<usize> {
        self.wins().iter().position(|&it| it >= WINNING_SHARE)
    }

    /// Returns `None` if most runs are draws.
    pub fn verdict(&self) -> Option<Verdict> {
        match self.winner() {
            Some(side) => Some([Verdict::A, Verdict::B][side]),
            None => (self.wins().iter().sum::<f64>() >= 0.5).then_some(Verdict::Close),
        }
    }

    /// Returns the mean margin of the runs, which is positive if A is ahead.
    pub fn margin(&self) -> f64 {
        self.mean(Outcome::margin)
    }

    /// Returns the run with the median margin among those with the commonest result.
    pub fn typical(&self) -> Option<&Outcome> {
        let alike =
            |run: &Outcome| self.0.iter().filter(|other| other.winner == run.winner).count();
        let winner = self.0.iter().rev().max_by_key(|run| alike(run))?.winner;
        let mut runs = Vec::from_iter(self.0.iter().filter(|it| it.winner == winner));
        runs.sort_by(|a, b| a.margin().abs().total_cmp(&b.margin().abs()));
        runs.get(runs.len() / 2).copied()
    }
}

/// Two armies on the open field, each with the best of its tactics against the other's.
#[derive(Clone, Debug)]
pub struct Fight {
    pub armies: [Army; 2],
    pub scouts: Scouts,
    pub tactics: [Tactic; 2],
    /// There are no runs if a mod leaves a unit's figures out.
    pub runs: Runs,
    /// For each side, the enemy's armed types that none of its units can hit.
    pub cannot_hit: [Vec<UnitId>; 2],
}

/// A tactic that decides the fight, because the winner would not win by charging.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decider {
    pub side: usize,
    pub tactic: Tactic,
    /// The winner's types that keep their distance if he kites.
    pub kiting: Vec<UnitId>,
}

/// An open field with the armies in a fixed order, so that the result does not depend on which of
/// them is called A.
struct Field<'a> {
    open: OpenField<'a>,
    /// Whether the field's side 0 is B.
    is_swapped: bool,
    /// Whether both sides have the same army and the same sight of the field.
    is_mirror: bool,
}

impl<'a> Field<'a> {
    fn new(roster: &'a Roster, armies: &[Army; 2], scouts: Scouts, budget: &Budget) -> Self {
        let mut sides = [0, 1].map(|side| {
            let mut units = armies[side].units().to_vec();
            units.sort();
            (units, scouts.has(side))
        });
        let (is_swapped, is_mirror) = (sides[0] > sides[1], sides[0] == sides[1]);
        sides.sort();
        let scouts = Scouts::new(sides.each_ref().map(|&(_, has_scout)| has_scout));
        let [a, b] = sides.map(|(units, _)| Army::from_iter(units));
        Self { open: OpenField::new(roster, [&a, &b], scouts, budget), is_swapped, is_mirror }
    }

    /// Converts a pair from the order A, B to the field's own order, or back.
    fn reordered<T>(&self, [a, b]: [T; 2]) -> [T; 2] {
        if self.is_swapped { [b, a] } else { [a, b] }
    }

    /// Returns the seed of a run, and whether the sides of its outcome must be exchanged. In a
    /// mirror, every second run is the one before it with the sides exchanged.
    fn seed(&self, number: u64) -> (u64, bool) {
        if self.is_mirror { (number / 2, number % 2 == 1) } else { (number, self.is_swapped) }
    }

    /// Returns the tactics in the field's own order. Both start by charging, and then take turns to
    /// answer the other's tactic, the side that is behind first. `made` receives the trial runs of
    /// the chosen tactics, so that the fight can reuse them.
    fn best_tactics(&self, trials: u64, made: &mut Vec<Outcome>, budget: &Budget) -> [Tactic; 2] {
        let mut chosen = [Tactic::Charge; 2];
        if (0..2).all(|side| self.open.tactics(side).next().is_none()) || self.is_mirror {
            return chosen;
        }
        let trial =
            |tactics| Vec::from_iter((0..trials).map(|seed| self.open.run(tactics, seed, budget)));
        let margin = |runs: &[Outcome], side: usize| {
            [1.0, -1.0][side] * runs.iter().map(Outcome::margin).sum::<f64>() / trials as f64
        };
        *made = trial(chosen);
        // Somebody has to attack, so the case where both hold is marked as tried.
        let mut tried = vec![chosen, [Tactic::Hold; 2]];
        let behind = usize::from(margin(made, 0) > 0.0);
        for side in [behind, 1 - behind, behind] {
            for tactic in self.open.tactics(side) {
                let mut other = chosen;
                other[side] = tactic;
                if margin(made, side) < EASY_MARGIN && !tried.contains(&other) {
                    tried.push(other);
                    let runs = trial(other);
                    if margin(&runs, side) > margin(made, side) + TACTIC_GAIN && !budget.is_spent()
                    {
                        (chosen, *made) = (other, runs);
                    }
                }
            }
        }
        chosen
    }
}

impl Fight {
    pub const MAX_TICKS: Tick = OpenField::MAX_TICKS;

    pub fn new(
        roster: &Roster,
        armies: [Army; 2],
        scouts: Scouts,
        sampling: Sampling,
        budget: &Budget,
    ) -> Self {
        Self::with_tactics(roster, armies, scouts, None, sampling, budget)
    }

    /// Fights with the given tactics for A and B. With `None`, each side takes its best.
    pub fn with_tactics(
        roster: &Roster,
        armies: [Army; 2],
        scouts: Scouts,
        tactics: Option<[Tactic; 2]>,
        sampling: Sampling,
        budget: &Budget,
    ) -> Self {
        let field = Field::new(roster, &armies, scouts, budget);
        let cannot_hit = field.reordered([0, 1].map(|side| field.open.safe_from(side)));
        if !armies.iter().flat_map(Army::types).all(|unit| roster[unit].body.is_known()) {
            return Self {
                armies,
                scouts,
                tactics: Default::default(),
                runs: Runs::default(),
                cannot_hit,
            };
        }
        let (part, mut made) = (budget.part(MAX_STEPS), Vec::new());
        let trials =
            if let Sampling::Sample(runs) = sampling { runs.min(2) as u64 } else { TRIAL_RUNS };
        let choose = || field.best_tactics(trials, &mut made, &part.part(MAX_STEPS / 2));
        let tactics = tactics.map(|it| field.reordered(it)).unwrap_or_else(choose);
        // If the trials used up their budget, some may be unfinished, so none is reused.
        made.truncate(if part.spent() < MAX_STEPS / 2 { usize::MAX } else { 0 });
        let run = |number, budget: &Budget| {
            let (seed, is_swapped) = field.seed(number);
            if made.len() as u64 <= seed {
                made.push(field.open.run(tactics, seed, budget));
            }
            let outcome = Outcome { number, ..made[seed as usize].clone() };
            if is_swapped { outcome.swapped() } else { outcome }
        };
        let runs = Runs::new(sampling, budget, &part, run);
        Self { armies, scouts, tactics: field.reordered(tactics), runs, cannot_hit }
    }

    /// Returns the same fight with A and B exchanged.
    pub fn swapped(&self) -> Self {
        let mut fight = self.clone();
        fight.armies.reverse();
        fight.tactics.reverse();
        fight.cannot_hit.reverse();
        let runs = Runs(fight.runs.0.into_iter().map(Outcome::swapped).collect());
        Self { scouts: Scouts::new([1, 0].map(|side| self.scouts.has(side))), runs, ..fight }
    }

    /// Fights again with the winner charging, to see whether his tactic decided the fight.
    pub fn decider(&self, roster: &Roster, budget: &Budget) -> Option<Decider> {
        let side = self.runs.winner().filter(|&side| self.tactics[side] != Tactic::Charge)?;
        let mut charging = self.tactics;
        charging[side] = Tactic::Charge;
        let other = Self::with_tactics(
            roster,
            self.armies.clone(),
            self.scouts,
            Some(charging),
            Sampling::Whether(side),
            budget,
        );
        let field = Field::new(roster, &self.armies, self.scouts, budget);
        let kiting = field.open.kiting(side ^ usize::from(field.is_swapped));
        (other.runs.winner() != Some(side) && !budget.is_spent()).then_some(Decider {
            side,
            tactic: self.tactics[side],
            kiting,
        })
    }

    /// Replays the typical run as frames.
    pub fn film(&self, roster: &Roster, budget: &Budget) -> Vec<Frame> {
        let Some(run) = self.runs.typical() else { return Vec::new() };
        let field = Field::new(roster, &self.armies, self.scouts, budget);
        let (seed, is_swapped) = field.seed(run.number);
        let frames = field.open.film(field.reordered(self.tactics), seed, run, MAX_FRAMES, budget);
        frames.into_iter().map(|frame| if is_swapped { frame.swapped() } else { frame }).collect()
    }

    /// Returns what it takes a unit of each side to kill one of the other, with the shooter at this
    /// `level` as a veteran. Returns `None` unless each side has a single type.
    pub fn kills(&self, roster: &Roster, level: u8) -> Option<[Option<Kill>; 2]> {
        let [a, b] = [self.armies[0].only_type()?, self.armies[1].only_type()?]
            .map(|unit| &roster[unit].body);
        Some([Kill::new(a, b, level), Kill::new(b, a, level)])
    }
}
