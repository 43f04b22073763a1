//! Checks the scores from rough matches by playing full ones.

use super::search::Scored;
use crate::games::kingdoms::engine::search::against::table::Id;

/// An opening that the search ranked lower has to win its full matches by this much more to be taken.
const CLEARLY_BETTER: f64 = 0.01;
/// A score is often this far from the margin of a full match.
const ROUGH_ERROR: f64 = 0.2;

/// An opening that has played full matches.
pub struct Confirmed<T> {
    pub id: Id,
    pub margin: f64,
    pub matches: T,
}

/// Returns the one of the `ranked` openings that does best in full matches, which `play` plays.
///
/// A rough match fights each attack once, so a lucky attack can rank an opening far too high. The
/// next opening is therefore played for as long as its score promises more than the best has shown.
/// The first `doubted` openings are played even if their scores are a little lower. It stops early
/// if `play` returns `None`.
pub fn confirm<T>(
    ranked: impl IntoIterator<Item = Scored>,
    doubted: usize,
    mut play: impl FnMut(Scored) -> Option<Confirmed<T>>,
) -> Option<Confirmed<T>> {
    let mut best: Option<Confirmed<T>> = None;
    for (nth, opening) in ranked.into_iter().enumerate() {
        let bar = best.as_ref().map_or(f64::MIN, |best| best.margin + CLEARLY_BETTER);
        let promise = opening.score + if nth < doubted { ROUGH_ERROR } else { 0.0 };
        if bar >= 1.0 || promise <= bar {
            break;
        }
        let Some(played) = play(opening) else { break };
        if played.margin > bar {
            best = Some(played);
        }
    }
    best
}
