//! What a battle costs to work out, found by fighting it a few times and counting the work.

use std::iter::Sum;

use super::combat::Combat;
use super::estimate::RUNS_WITHOUT_BOUNCE;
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
    /// Only the first runs are fought again without bounce.
    without_bounce: u64,
    /// The least that a run is charged.
    least: u64,
}

impl Price {
    pub fn effort(self, runs: Runs) -> u64 {
        let again = runs.get().min(RUNS_WITHOUT_BOUNCE);
        self.run * u64::from(runs.get()) + self.without_bounce * u64::from(again)
    }

    /// As many of the `wanted` runs as one question may have.
    pub fn affordable(self, wanted: Runs) -> Runs {
        let all_twice = MOST_EFFORT / (self.run + self.without_bounce).max(1);
        let left = MOST_EFFORT.saturating_sub(self.without_bounce * u64::from(RUNS_WITHOUT_BOUNCE));
        let most = all_twice.max(left / self.run.max(1)).min(MOST_EFFORT / self.least.max(1));
        Runs::new(most.max(1)).map_or(wanted, |most| most.min(wanted))
    }
}

impl Sum for Price {
    fn sum<I: Iterator<Item = Self>>(prices: I) -> Self {
        prices.fold(Self::default(), |sum, price| Self {
            run: sum.run + price.run,
            without_bounce: sum.without_bounce + price.without_bounce,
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
        let has_bounce = Combat::new(self).has_bounce();
        let types = |side| self.fleets[side].types() as u64 + 1;
        let pairs = types(Side::Attacker) * types(Side::Defender);
        Price {
            run: self.sample().effort,
            without_bounce: if has_bounce { self.without_bounce().sample().effort } else { 0 },
            least: LEAST_PAIR_EFFORT * pairs * u64::from(self.rules.max_rounds),
        }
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
        let price = found.map_or_else(|| self.price(), |fleet| self.with_attacker(fleet).price());
        Price { run: price.run + search, ..price }
    }

    fn sample(&self) -> Sample {
        let mut combat = Combat::new(self);
        let (mut runs, mut wins) = (0, 0);
        while runs < SAMPLE_RUNS && combat.effort() < SAMPLE_EFFORT {
            wins += u64::from(combat.run(|_| {}) == Outcome::Won(Side::Attacker));
            runs += 1;
        }
        Sample { effort: combat.effort() / runs, runs, wins }
    }
}
