//! A candidate, checked by the simulator.

use crate::games::kingdoms::engine::{Build, Game, MAX_CHARS, Tick, finish_by};
use crate::phrase::{Choice, Language};

/// A build with its simulated finish.
#[derive(Clone, Debug)]
pub struct Timed {
    pub build: Build,
    pub finish: Tick,
}

impl Timed {
    /// `None` if `build` ends after `limit` or could not be typed.
    pub fn new(game: Game, build: Build, limit: Tick) -> Option<Self> {
        build.deadlock().is_none().then_some(())?;
        let finish = finish_by(game, &build, limit)?;
        can_be_typed(game, &build).then_some(Self { build, finish })
    }
}

pub fn can_be_typed(game: Game, build: &Build) -> bool {
    Language::ALL.iter().all(|&language| build.print(game, language).chars().count() <= MAX_CHARS)
}
