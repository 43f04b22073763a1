//! A candidate, checked by the simulator.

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
    /// `None` if `build` ends after `limit` or could not be typed.
    pub fn new(player: Player, build: Build, limit: Tick) -> Option<Self> {
        build.deadlock().is_none().then_some(())?;
        let finish = finish_by(player, &build, limit)?;
        can_be_typed(player, &build).then_some(Self { build, finish })
    }
}

pub fn can_be_typed(player: Player, build: &Build) -> bool {
    Language::ALL.iter().all(|&language| build.print(player, language).chars().count() <= MAX_CHARS)
}
