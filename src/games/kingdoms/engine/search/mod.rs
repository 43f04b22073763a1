//! The search for the fastest way to a goal.
//!
//! Annealing over a quick estimate finds a good build; where the goal is small, trying every build
//! of a simple kind then proves it or beats it. Work is counted, never timed, and the random
//! numbers are seeded, so a request has one answer on every machine.

mod anneal;
mod estimate;
mod exhaust;
mod goal;
mod moves;
mod polish;
mod timed;

pub(super) use estimate::Estimator;
pub use estimate::effort;
pub use goal::Goal;

use super::{Build, Game, Tick};
use timed::Timed;

#[derive(Clone, Debug)]
pub struct Optimum {
    pub build: Build,
    /// The finish of the plain order, if that is within [`Tick::LIMIT`].
    pub plain: Option<Tick>,
    /// No build in the space that `exhaust` describes is faster.
    pub proven: bool,
}

impl Goal {
    /// `None` if nothing found ends within [`Tick::LIMIT`].
    pub fn optimize(&self, game: Game) -> Option<Optimum> {
        let plain = Timed::new(game, self.plain.clone(), Tick::LIMIT);
        let found = anneal::search(game, self).and_then(|build| polish::polish(game, self, build));
        let plain_finish = plain.as_ref().map(|plain| plain.finish);
        let best = plain.into_iter().chain(found).min_by_key(|timed| timed.finish)?;
        let (best, proven) = exhaust::prove(game, self, best);
        Some(Optimum { build: best.build, plain: plain_finish, proven })
    }
}

#[cfg(test)]
mod tests;
