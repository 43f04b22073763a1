//! Whether a verdict rests on something that was only assumed.

use super::combat::Combat;
use super::{Battle, Bounce, Chances, Player};

/// A verdict whose chance moves less than this has not flipped; it was close all along.
const CLEAR_CHANGE: f64 = 0.15;
/// Enough to tell whether the verdict flips.
const DOUBT_RUNS: u32 = 500;
const DOUBT_STEPS: u64 = 100_000_000;

/// Another way that things may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    NoBounce,
    /// The attacker has none of the bonuses that were assumed.
    NoResearch,
    /// The attacker has twice those bonuses.
    MoreResearch,
}

impl Battle<'_> {
    /// This battle under each doubt that applies to it.
    fn variants(&self) -> Vec<(Doubt, Self)> {
        let researched = |factor| {
            let player =
                |it: &Player| Player { bonus: it.bonus.times(&self.assumed, factor), ..it.clone() };
            self.with_attackers(self.players.attacker.iter().map(player).collect())
        };
        let mut variants = Vec::new();
        variants.extend(
            Combat::new(self).has_bounce().then(|| (Doubt::NoBounce, self.without_bounce())),
        );
        if self.assumes_research() && !self.is_undefended() {
            variants.extend([
                (Doubt::NoResearch, researched(0.0)),
                (Doubt::MoreResearch, researched(2.0)),
            ]);
        }
        variants
    }

    pub(super) fn without_bounce(&self) -> Self {
        Self { bounce: Bounce::NONE, ..self.clone() }
    }

    /// The doubts that give another verdict than `chances`, each with its own.
    pub(super) fn flips(&self, chances: Chances) -> Vec<(Doubt, Chances)> {
        let flip = |(doubt, battle): (Doubt, Self)| {
            let mut combat = Combat::new(&battle);
            let outcomes = combat.outcomes(self.runs.get().min(DOUBT_RUNS), DOUBT_STEPS);
            let other = Chances::new(&Vec::from_iter(outcomes));
            let change = other.of(other.verdict()) - chances.of(other.verdict());
            (other.verdict() != chances.verdict() && change >= CLEAR_CHANGE)
                .then_some((doubt, other))
        };
        self.variants().into_iter().filter_map(flip).collect()
    }
}
