//! Figures over many runs.

use crate::games::xterium::engine::{Outcome, Side, Sides};
use crate::phrase::Choice;

/// A mean, and the range that leaves out the lowest and highest 5% of runs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spread {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

impl Spread {
    pub(crate) fn of(mut values: Vec<f64>) -> Self {
        let (runs, tail) = (values.len(), values.len() / 20);
        let mean = values.iter().sum::<f64>() / runs as f64;
        let mut nth = |at| *values.select_nth_unstable_by(at, f64::total_cmp).1;
        let (low, high) = (nth(tail), nth(runs - 1 - tail));
        Self { mean, low, high }
    }

    pub fn times(self, share: f64) -> Self {
        Self { mean: self.mean * share, low: self.low * share, high: self.high * share }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    pub wins: Sides<f64>,
    pub draws: f64,
}

impl Chances {
    pub(crate) fn new(outcomes: &[Outcome]) -> Self {
        let share = |outcome| {
            outcomes.iter().filter(|&&each| each == outcome).count() as f64 / outcomes.len() as f64
        };
        Self { wins: Sides::new(|side| share(Outcome::Won(side))), draws: share(Outcome::Draw) }
    }

    pub fn of(self, outcome: Outcome) -> f64 {
        match outcome {
            Outcome::Won(side) => self.wins[side],
            Outcome::Draw => self.draws,
        }
    }

    /// Returns the likeliest outcome.
    pub fn verdict(self) -> Outcome {
        let likelier = |best, next| if self.of(next) > self.of(best) { next } else { best };
        Side::ALL.iter().map(|&side| Outcome::Won(side)).fold(Outcome::Draw, likelier)
    }
}
