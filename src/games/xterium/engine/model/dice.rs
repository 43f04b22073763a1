//! Random draws that take no longer for a trillion ships than for a thousand.

use rand::{RngExt, SeedableRng};
use rand_distr::{Binomial, Exp1, StandardNormal};
use rand_pcg::Pcg64Mcg;

/// From this many expected events on, a normal curve stands in for the exact draw.
const MANY: f64 = 30.0;

/// What each kind of draw costs, in steps of a budget.
const EXACT_STEPS: u64 = 130;
const NORMAL_STEPS: u64 = 30;
const MEAN_STEPS: u64 = 8;
const SHOT_STEPS: u64 = 10;

pub struct Dice {
    random: Pcg64Mcg,
    /// Whether every draw returns its mean instead of a random value.
    is_average: bool,
    /// The steps of the run under way. They are charged to the budget at its end, since charging
    /// each draw would cost more than the draw.
    pub uncharged: u64,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { random: Pcg64Mcg::seed_from_u64(seed), is_average: false, uncharged: 0 }
    }

    pub fn average() -> Self {
        Self { is_average: true, ..Self::new(0) }
    }

    /// Draws how many of `trials` succeed, if each does with this `chance`.
    pub fn binomial(&mut self, trials: u64, chance: f64) -> u64 {
        let mean = trials as f64 * chance;
        let drawn = if mean.min(trials as f64 - mean) < MANY && !self.is_average {
            let is_certain = chance <= 0.0 || chance >= 1.0;
            self.uncharged += if is_certain { NORMAL_STEPS } else { EXACT_STEPS };
            Binomial::new(trials, chance.clamp(0.0, 1.0))
                .map_or(0, |exact| self.random.sample(exact))
        } else {
            self.normal(mean, mean * (1.0 - chance)) as u64
        };
        drawn.min(trials)
    }

    /// Draws how many extra shots rapid fire adds to `shots` first ones. Every shot, extra or not,
    /// is followed by another with chance `1 - 1/value`.
    pub fn extra_shots(&mut self, shots: u64, value: f64) -> f64 {
        let mean = shots as f64 * (value - 1.0);
        if shots as f64 >= MANY || self.is_average {
            return self.normal(mean, mean * value);
        }
        self.uncharged += NORMAL_STEPS + shots * SHOT_STEPS;
        let rate = -libm::log1p(-1.0 / value);
        (0..shots).map(|_| (self.random.sample::<f64, _>(Exp1) / rate).floor()).sum()
    }

    /// Draws a factor between `1 - spread` and `1 + spread`.
    pub fn damage_factor(&mut self, spread: f64) -> f64 {
        1.0 + spread * (2.0 * self.share() - 1.0)
    }

    pub fn between(&mut self, [least, most]: [f64; 2]) -> f64 {
        least + (most - least) * self.share()
    }

    /// Rounds up with a chance equal to the fraction, so that a rare hit is never rounded away.
    pub fn round(&mut self, number: f64) -> u64 {
        let whole = number as u64;
        whole.saturating_add((self.share() < number - whole as f64).into())
    }

    /// Draws a number from 0 to 1.
    fn share(&mut self) -> f64 {
        if self.is_average { 0.5 } else { self.random.random() }
    }

    /// Draws from a normal distribution, and rounds to a whole number of at least 0.
    fn normal(&mut self, mean: f64, variance: f64) -> f64 {
        if self.is_average {
            self.uncharged += MEAN_STEPS;
            return mean.round();
        }
        self.uncharged += NORMAL_STEPS;
        (mean + variance.sqrt() * self.random.sample::<f64, _>(StandardNormal)).round().max(0.0)
    }
}
