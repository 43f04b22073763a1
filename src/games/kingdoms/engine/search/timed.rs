//! A candidate build that the simulator has checked.

use crate::games::kingdoms::engine::build::{Build, MAX_CHARS, Player};
use crate::games::kingdoms::engine::economy::finish_by;
use crate::games::kingdoms::engine::figures::Tick;
use crate::phrase::{Choice, Language};

/// A build with its simulated finish.
#[derive(Clone, Debug)]
pub struct Timed {
    pub build: Build,
    pub finish: Tick,
}

impl Timed {
    /// Returns `None` if `build` deadlocks, ends after `limit` or is too long to type.
    pub fn new(player: Player, build: Build, limit: Tick) -> Option<Self> {
        build.deadlock().is_none().then_some(())?;
        let finish = finish_by(player, &build, limit)?;
        can_be_typed(player, &build).then_some(Self { build, finish })
    }
}

/// Whether the build's text fits within [`MAX_CHARS`] in every language.
pub fn can_be_typed(player: Player, build: &Build) -> bool {
    Language::ALL.iter().all(|&language| build.print(player, language).chars().count() <= MAX_CHARS)
}
