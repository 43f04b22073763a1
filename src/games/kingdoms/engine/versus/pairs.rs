//! The matches of several builds, in pairs.

use super::contest::Contest;
use super::game::Contender;
use super::league::{League, Score};
use super::line::Care;
use super::matches::Match;
use crate::games::kingdoms::engine::options::Distance;

/// The most steps that the search for a line of play may take in one match.
const MATCH_STEPS: u64 = 400_000_000;
/// With fewer steps than this for each match, every attack is fought only once.
const CAREFUL_STEPS: u64 = 300_000_000;

#[derive(Clone, Debug)]
pub struct PlayedPair {
    /// The indices of the two builds in the contest's list.
    pub plans: [usize; 2],
    pub played: Match,
}

impl PlayedPair {
    /// The steps for all the matches of a request together, unless it is long work.
    pub const STEPS: u64 = 1_100_000_000;

    pub fn winner(&self) -> Option<usize> {
        self.played.winner().map(|side| self.plans[side])
    }
}

impl Contest {
    /// Plays the match of each pair, within `steps` in all. After each one it calls `on_match` with
    /// those played so far. There are no matches at distance 0, or if a mod leaves out figures that
    /// they need.
    pub fn matches(
        &self,
        contenders: &[Contender],
        steps: u64,
        mut on_match: impl FnMut(&[PlayedPair]),
    ) -> Vec<PlayedPair> {
        let Some(Contender { player, .. }) = contenders.first() else { return Vec::new() };
        let (distance, count) = (player.setup.skirmish.match_distance(), self.pairs.len() as u64);
        if distance == Distance::NONE || !contenders.iter().all(Contender::is_known) {
            return Vec::new();
        }
        let care = if steps >= count * CAREFUL_STEPS { Care::Usual } else { Care::Quick };
        let (counted, mut matches) = (player.budget.counted(), Vec::new());
        for pair in self.pairs.iter().take_while(|_| !counted.is_spent()) {
            // Most matches need less than their share, so each may take twice that.
            let left = steps.saturating_sub(counted.spent());
            let steps = MATCH_STEPS.min(left).min(2 * left / (count - matches.len() as u64));
            let both = pair.builds.map(|at| contenders[at].within(&counted));
            let played = Match::new(both, &pair.fight, self.at, distance, care, steps);
            matches.push(PlayedPair { plans: pair.builds, played });
            on_match(&matches);
        }
        matches
    }

    /// Ranks the builds by these matches, or by the field fights if there are no matches.
    pub fn league_after(&self, matches: &[PlayedPair]) -> League {
        let score = |pair: &PlayedPair| Score {
            builds: pair.plans,
            winner: pair.winner(),
            margin: pair.played.margin(),
        };
        match matches {
            [] => self.league.clone(),
            _ => League::new(self.league.ranking.len(), matches.iter().map(score).collect()),
        }
    }
}
