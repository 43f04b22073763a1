//! The search for the fastest way to a goal, or for the most troops by a time.
//!
//! Annealing over a quick estimate finds a good build. If the goal is small, the search then tries
//! every build of a simple kind, which either proves that result or beats it. Work is counted,
//! never timed, and the random numbers are seeded, so a request has the same answer on every
//! machine.

mod against;
mod annealing;
mod fastest;
mod front;
mod goal;
mod large;
mod most;
mod optimum;
mod proof;
mod readable;
mod timed;

use super::analysis::Plan;
use super::build::{MistakeKind, Player};
pub use against::{Choices, CounterBuild, Encounter, Opponent, Reply, Rivals, best_reply};
pub use fastest::earliest;
pub use goal::{Goal, Wanted};
pub use most::MAX_TROOPS;
pub use optimum::{Optimum, Proof};

impl Goal {
    /// Finds the most troops by the player's time if the goal is endless, and otherwise the fastest
    /// way to its units.
    pub fn optimize(&self, player: Player) -> Result<Optimum, MistakeKind> {
        // A candidate lists all its jobs, so it runs to the last of them and not to a fixed time.
        let untimed = player.with_at(None);
        match player.setup.skirmish.at.filter(|_| self.is_endless()) {
            Some(deadline) => most::search(untimed, self, deadline),
            None => fastest::search(untimed, self).ok_or_else(|| {
                Plan::new(untimed, self.plain(untimed))
                    .err()
                    .map_or(MistakeKind::TooSlow, MistakeKind::from)
            }),
        }
    }
}

#[cfg(test)]
mod tests;
