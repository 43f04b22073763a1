//! Whether a verdict rests on something that was only assumed.

use crate::games::xterium::engine::model::combat::Combat;
use crate::games::xterium::engine::{Battle, Bounce, Chances, Outcome, Player, Side, Tech};

/// The least change in a chance that counts as flipping a verdict. After a smaller change, the
/// battle was close all along.
const CLEAR_CHANGE: f64 = 0.15;
/// This many runs are enough to tell whether the verdict flips.
const DOUBT_RUNS: u32 = 500;
const DOUBT_STEPS: u64 = 100_000_000;

/// A way in which one of the battle's assumptions may be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// No shot bounces.
    NoBounce,
    /// The attacker has none of the bonuses that were assumed.
    NoResearch,
    /// The attacker has twice those bonuses.
    MoreResearch,
}

impl Battle<'_> {
    /// Returns this battle as it would be under each doubt that applies to it.
    fn variants(&self) -> Vec<(Doubt, Self)> {
        let researched = |factor| {
            let player = |attacker: &Player| Player {
                bonus: attacker.bonus.times(&self.assumed, factor),
                ..attacker.clone()
            };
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

    pub(crate) fn without_bounce(&self) -> Self {
        Self { bounce: Bounce::NONE, ..self.clone() }
    }

    /// Returns the doubts under which the verdict differs from that of `chances`, each with the
    /// chances that it gives. Lacking the assumed research is also listed if it clearly lowers the
    /// attacker's chance.
    pub(crate) fn flips(&self, chances: Chances) -> Vec<(Doubt, Chances)> {
        let flip = |(doubt, battle): (Doubt, Self)| {
            let mut combat = Combat::new(&battle);
            let outcomes = combat.outcomes(self.runs.get().min(DOUBT_RUNS), DOUBT_STEPS);
            let other = Chances::new(&Vec::from_iter(outcomes));
            let change = other.of(other.verdict()) - chances.of(other.verdict());
            (doubt, other, other.verdict() != chances.verdict() && change >= CLEAR_CHANGE)
        };
        let all = Vec::from_iter(self.variants().into_iter().map(flip));
        // If more research would flip the verdict, the case of no research is always told too.
        let has_upside = all.iter().any(|&(doubt, _, flips)| flips && doubt == Doubt::MoreResearch);
        let is_told = |&(doubt, other, flips): &(Doubt, Chances, bool)| {
            flips
                || doubt == Doubt::NoResearch
                    && (has_upside || chances.wins.attacker - other.wins.attacker >= CLEAR_CHANGE)
        };
        all.into_iter().filter(is_told).map(|(doubt, other, _)| (doubt, other)).collect()
    }

    /// Returns the winner if he has the higher bonuses, and would win much less often against an
    /// enemy who had them too.
    pub(super) fn winner_by_research(&self, chances: Chances) -> Option<Side> {
        let Outcome::Won(winner) = chances.verdict() else { return None };
        let (bonus, mut equal) = (&self.players[winner].first()?.bonus, self.clone());
        let own = |player: &Player| {
            Tech::MAIN.iter().map(|&tech| player.bonus.get(tech).get()).sum::<f64>()
        };
        (own(self.players[winner].first()?) > own(self.players[winner.enemy()].first()?))
            .then_some(())?;
        equal.players[winner.enemy()].iter_mut().for_each(|player| player.bonus = bonus.clone());
        let other = Chances::new(&Vec::from_iter(
            Combat::new(&equal).outcomes(self.runs.get().min(DOUBT_RUNS / 5), DOUBT_STEPS / 5),
        ));
        (chances.wins[winner] - other.wins[winner] >= 2.0 * CLEAR_CHANGE).then_some(winner)
    }
}
