//! The results of pairs of builds, and the ranking that follows from them.

mod mix;

pub use mix::{best_mix, dot};

/// A build shares a tier with the best if it loses to their mix by less than this margin.
const TIER_WIDTH: f64 = 0.1;

/// The result of one pair. A build is named by its index in the list of builds.
#[derive(Clone, Copy, Debug)]
pub struct Score {
    pub builds: [usize; 2],
    pub winner: Option<usize>,
    /// The margin of the first of the two builds, from -1 to 1.
    pub margin: f64,
}

#[derive(Clone, Debug, Default)]
pub struct League {
    pub scores: Vec<Score>,
    /// The indices of all builds, the best first.
    pub ranking: Vec<usize>,
    /// How many builds of the ranking each tier has.
    tier_sizes: Vec<usize>,
}

impl League {
    /// Ranks `count` builds. The first tier has those that hold their own against the best mix of
    /// all, and each further tier is found in the same way among the rest. This is Nash averaging
    /// (Balduzzi and others, 2018). Weak builds are no part of the best mix, so beating many of
    /// them earns nothing.
    pub fn new(count: usize, scores: Vec<Score>) -> Self {
        let mut margins = vec![vec![0.0; count]; count];
        for &Score { builds: [first, second], margin, .. } in &scores {
            (margins[first][second], margins[second][first]) = (margin, -margin);
        }
        let (mut league, mut rest) = (Self { scores, ..Self::default() }, Vec::from_iter(0..count));
        while !rest.is_empty() {
            let row =
                |&build: &usize| Vec::from_iter(rest.iter().map(|&other| margins[build][other]));
            let table = Vec::from_iter(rest.iter().map(row));
            let mix = best_mix(&table);
            // Every build in the mix has a margin of 0 against it, so its share breaks the tie.
            let rating = |at: usize| dot(&table[at], &mix) + 0.02 * mix[at];
            let mut order = Vec::from_iter(0..rest.len());
            order.sort_by(|&a, &b| rating(b).total_cmp(&rating(a)));
            let size = 1 + order[1..].partition_point(|&at| rating(at) > -TIER_WIDTH);
            rest = order.into_iter().map(|at| rest[at]).collect();
            league.ranking.extend(rest.drain(..size));
            league.tier_sizes.push(size);
        }
        league
    }

    /// Returns the ranking, cut into tiers.
    pub fn tiers(&self) -> impl Iterator<Item = &[usize]> {
        let mut rest = &self.ranking[..];
        self.tier_sizes.iter().filter_map(move |&size| rest.split_off(..size))
    }

    /// Returns the scores that `build` is in, each after the side that it has there.
    fn of(&self, build: usize) -> impl Iterator<Item = (usize, &Score)> {
        self.scores.iter().filter_map(move |score| {
            Some((score.builds.iter().position(|&each| each == build)?, score))
        })
    }

    /// Returns the builds that `build` beats (`Some(true)`), loses to (`Some(false)`), or does
    /// neither against (`None`).
    pub fn rivals(&self, build: usize, is_won: Option<bool>) -> Vec<usize> {
        let alike = self
            .of(build)
            .filter(|(_, score)| score.winner.map(|winner| winner == build) == is_won);
        alike.map(|(side, score)| score.builds[1 - side]).collect()
    }

    /// Returns the build that beats every other, if there is one.
    pub fn winner(&self) -> Option<usize> {
        let others = self.ranking.len().saturating_sub(1);
        self.ranking.iter().copied().find(|&build| self.rivals(build, Some(true)).len() == others)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn copies_of_a_weak_build_do_not_lift_the_one_that_beats_them_best() {
        for copies in [1, 20] {
            let score = |builds, margin| Score {
                builds,
                winner: Some(builds[0]).filter(|_| margin > 0.1),
                margin,
            };
            let weak =
                (2..2 + copies).flat_map(|copy| [score([0, copy], 0.05), score([1, copy], 1.0)]);
            let league = League::new(2 + copies, weak.chain([score([0, 1], 0.4)]).collect());
            assert_eq!(league.ranking[0], 0, "{copies}");
        }
    }
}
