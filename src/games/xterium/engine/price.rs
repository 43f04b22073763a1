//! What a battle costs to work out, found by fighting it a few times and counting the work.

use std::iter::Sum;

use super::combat::Combat;
use super::doubt::DOUBT_RUNS;
use super::{Battle, Outcome, Runs, Side};

/// The most for one question.
const MOST_EFFORT: u64 = 1_200_000_000;
/// A sample ends at either of these.
const SAMPLE_RUNS: u64 = 64;
const SAMPLE_EFFORT: u64 = 2_000_000;
/// A sample can miss runs that are rare and long, so the rounds that might be fought count too.
const LEAST_PAIR_EFFORT: u64 = 24;

/// The effort of one run. It is counted, never timed, so that every machine gives the same runs.
/// A unit is a nanosecond or a little more.
#[derive(Clone, Copy, Debug, Default)]
pub struct Price {
    run: u64,
    /// Only the first runs are fought again under each doubt.
    doubts: u64,
    /// The least that a run is charged.
    least: u64,
}

impl Price {
    pub fn effort(self, runs: Runs) -> u64 {
        let again = runs.get().min(DOUBT_RUNS);
        self.run * u64::from(runs.get()) + self.doubts * u64::from(again)
    }

    /// As many of the `wanted` runs as one question may have.
    pub fn affordable(self, wanted: Runs) -> Runs {
        self.within(MOST_EFFORT, wanted)
    }

    pub(super) fn within(self, effort: u64, wanted: Runs) -> Runs {
        let all_twice = effort / (self.run + self.doubts).max(1);
        let left = effort.saturating_sub(self.doubts * u64::from(DOUBT_RUNS));
        let most = all_twice.max(left / self.run.max(1)).min(effort / self.least.max(1));
        Runs::new(most.max(1)).map_or(wanted, |most| most.min(wanted))
    }
}

impl Sum for Price {
    fn sum<I: Iterator<Item = Self>>(prices: I) -> Self {
        prices.fold(Self::default(), |sum, price| Self {
            run: sum.run + price.run,
            doubts: sum.doubts + price.doubts,
            least: sum.least + price.least,
        })
    }
}

struct Sample {
    /// The mean effort of a run.
    effort: u64,
    runs: u64,
    wins: u64,
}

impl Battle<'_> {
    /// The price of [`Self::estimate`].
    pub fn price(&self) -> Price {
        Price {
            run: self.sample().effort,
            doubts: self.variants().iter().map(|(_, battle)| battle.sample().effort).sum(),
            least: self.least_effort(),
        }
    }

    /// What a run is charged at the least, which takes no fighting to tell.
    pub fn least_effort(&self) -> u64 {
        let groups = |side| self.contingents(side).len() as u64 + 1;
        let rounds = self.rules.max_rounds * self.waves.get();
        LEAST_PAIR_EFFORT * groups(Side::Attacker) * groups(Side::Defender) * u64::from(rounds)
    }

    /// The price of [`Self::sizing`] and of estimating the fleet found: the same search on samples.
    pub fn sizing_price(&self) -> Price {
        let mut search = 0;
        let found = self.smallest(|battle| {
            let Sample { effort, runs, wins } = battle.sample();
            // A fleet that always loses is given up early.
            search += if wins == 0 { effort / runs.min(8) } else { effort };
            wins == runs
        });
        let price = found.map_or_else(|| self.price(), |size| self.resized(size).price());
        Price { run: price.run + search, ..price }
    }

    fn sample(&self) -> Sample {
        let mut combat = Combat::new(self);
        let (mut runs, mut wins) = (0, 0);
        while runs < SAMPLE_RUNS && combat.effort() < SAMPLE_EFFORT {
            wins += u64::from(combat.run(|_, _| {}) == Outcome::Won(Side::Attacker));
            runs += 1;
        }
        Sample { effort: combat.effort() / runs, runs, wins }
    }
}
