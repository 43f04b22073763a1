//! The field fight between builds' troops.

use super::league::{League, Score};
use super::timeline::Timeline;
use crate::budget::Budget;
use crate::games::kingdoms::engine::field::{Army, Fight, SURE_MARGIN, Sampling};
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::options::Scouts;
use crate::games::kingdoms::engine::units::Roster;

/// The most troops that one army brings to a field fight without being scaled down.
const MOST_UNSCALED: usize = 150;
/// The steps for the field fight of one pair of builds, and for those of all pairs together,
/// before smaller armies are tried.
const PAIR_STEPS: u64 = 200_000_000;
const ALL_PAIRS_STEPS: u64 = 500_000_000;
/// The steps for working out how the fight goes over time, before smaller armies are tried.
const COURSE_STEPS: u64 = 200_000_000;
/// The fight is sampled at up to this many times before the one asked about, with the runs of
/// `SAMPLE` at each.
const SAMPLES: u32 = 12;
const SAMPLE: Sampling = Sampling::Sample(2);

/// How thoroughly the pairs fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Each pair fights as in a duel.
    Pairs,
    /// The fights have fewer runs and smaller armies, so that dozens of builds can be ranked.
    Many,
}

/// The field fights of every pair of builds, with the troops that each has at the time `at`.
#[derive(Clone, Debug)]
pub struct Contest {
    pub at: Tick,
    pub pairs: Vec<Pairing>,
    pub league: League,
    /// The first build's margin over time. Only [`Contest::with_course`] fills it, for two builds.
    pub margins: Vec<(Tick, f64)>,
    /// The time since which the winner has been winning. It is set together with `margins`.
    pub from: Option<Tick>,
}

#[derive(Clone, Debug)]
pub struct Pairing {
    /// The indices of the two builds in the contest's list.
    pub builds: [usize; 2],
    pub fight: Fight,
    /// Whether the armies were scaled down for the fight.
    pub is_scaled: bool,
}

impl Pairing {
    pub fn winner(&self) -> Option<usize> {
        self.fight.runs.winner().map(|side| self.builds[side])
    }
}

impl Contest {
    /// Fights every pair at the time `at` only, and leaves `margins` and `from` empty.
    pub fn new(
        roster: &Roster,
        builds: &[Timeline],
        at: Tick,
        format: Format,
        budget: &Budget,
    ) -> Self {
        let armies = Vec::from_iter(builds.iter().map(|it| it.army(at)));
        let places = (0..armies.len()).flat_map(|a| (a + 1..armies.len()).map(move |b| [a, b]));
        let (sizes, steps, sampling) = match format {
            Format::Pairs => {
                let steps = ALL_PAIRS_STEPS.min(PAIR_STEPS * places.clone().count() as u64);
                (field_sizes(&armies), steps, Sampling::Full)
            }
            Format::Many => ([50, 16, 5], 6_000_000_000, Sampling::Majority(5)),
        };
        let pairs: Vec<_> = fitted(sizes, steps, budget, |size, budget| {
            let pair = |builds: [usize; 2]| {
                let whole = builds.map(|build| armies[build].clone());
                let fight = Fight::new(
                    roster,
                    Army::scaled(whole.clone(), size),
                    Scouts::None,
                    sampling,
                    budget,
                );
                Pairing { builds, is_scaled: fight.armies != whole, fight }
            };
            places.clone().take_while(|_| !budget.is_spent()).map(pair).collect()
        });
        Self::of(at, armies.len(), pairs)
    }

    /// Makes the contest of `count` builds from pairs that have already fought.
    pub fn of(at: Tick, count: usize, pairs: Vec<Pairing>) -> Self {
        let score = |pair: &Pairing| Score {
            builds: pair.builds,
            winner: pair.winner(),
            margin: pair.fight.runs.margin(),
        };
        let league = League::new(count, pairs.iter().map(score).collect());
        Self { at, pairs, league, margins: Vec::new(), from: None }
    }

    /// Returns the pairs that `build` is in, each after the side that it has there.
    pub fn fights_of(&self, build: usize) -> impl Iterator<Item = (usize, &Pairing)> {
        self.pairs.iter().filter_map(move |pair| {
            Some((pair.builds.iter().position(|&each| each == build)?, pair))
        })
    }

    /// Adds how the fight would go at earlier times. It does nothing unless there are exactly two
    /// builds.
    pub fn with_course(self, roster: &Roster, builds: &[Timeline], budget: &Budget) -> Self {
        let ([a, b], [pair]) = (builds, &self.pairs[..]) else { return self };
        let mut changes = Vec::from_iter(
            [a, b].iter().flat_map(|build| build.troops_by(self.at)).map(|&(finish, _)| finish),
        );
        changes.sort();
        changes.dedup();
        let Some((&first, last)) = changes.first().zip(changes.len().checked_sub(1)) else {
            return self;
        };
        let times = (0..SAMPLES).map(|nth| first + Tick(self.at.since(first).0 * nth / SAMPLES));
        // The armies change only when a troop is finished, so each sample is the index of the last
        // change up to its time.
        let mut samples = Vec::from_iter(
            times
                .map(|tick| changes.partition_point(|&change| change <= tick) - 1)
                .filter(|&sample| sample < last),
        );
        samples.dedup();

        let (margins, from) = fitted([150, 40, 12], COURSE_STEPS, budget, |size, budget| {
            let runs = |change: usize, sampling| {
                let armies = Army::scaled([a, b].map(|build| build.army(changes[change])), size);
                Fight::new(roster, armies, Scouts::None, sampling, budget).runs
            };
            let margins = Vec::from_iter(
                samples.iter().map(|&change| (change, runs(change, SAMPLE).margin())),
            );
            let from = self.league.winner().map(|side| {
                let wins = |change| runs(change, Sampling::Whether(side)).winner() == Some(side);
                let is_won = |&&(change, margin): &&(usize, f64)| match margin * [1.0, -1.0][side] {
                    ..=0.0 => false,
                    margin => margin >= SURE_MARGIN || wins(change),
                };
                // The winner's lead began between the last sample that he does not win and the next
                // one, so the changes between those two are bisected.
                let won = margins.iter().rev().take_while(is_won).count();
                let (lost, won) = margins.split_at(margins.len() - won);
                let (low, high) = (
                    lost.last().map_or(0, |&(change, _)| change + 1),
                    won.first().map_or(last, |&(change, _)| change),
                );
                let is_won = |change| change == high as u64 || wins(change as usize);
                changes[crate::bisect::least(low as u64..=high as u64, is_won)
                    .map_or(high, |change| change as usize)]
            });
            (margins, from)
        });
        let margins = margins.into_iter().map(|(change, margin)| (changes[change], margin));
        let margins = margins.chain([(self.at, pair.fight.runs.margin())]).collect();
        Self { margins, from, ..self }
    }
}

/// Returns the sizes to try for field fights between these armies. The thousands of troops of a long
/// game have to be scaled down anyway, so they start small and leave the steps to the attacks.
pub fn field_sizes(armies: &[Army]) -> [usize; 3] {
    let is_small = |army: &Army| army.size() <= MOST_UNSCALED;
    if armies.iter().all(is_small) { [MOST_UNSCALED, 60, 15] } else { [60, 30, 15] }
}

/// Does `work` with the largest of three army `sizes` for which it finishes in time. The first size
/// gets `steps`, the second a third of that, and the last whatever is left of `budget`.
pub fn fitted<T>(
    sizes: [usize; 3],
    steps: u64,
    budget: &Budget,
    work: impl Fn(usize, &Budget) -> T,
) -> T {
    let fits = |(size, steps)| {
        let part = budget.part(steps);
        Some(work(size, &part)).filter(|_| !part.is_spent())
    };
    [(sizes[0], steps), (sizes[1], steps / 3)]
        .into_iter()
        .find_map(fits)
        .unwrap_or_else(|| work(sizes[2], budget))
}
