//! How much starting mana a plan needs.

use std::ops::ControlFlow;

use crate::bisect;
use crate::games::kingdoms::engine::build::{Build, Player};
use crate::games::kingdoms::engine::economy::{Sample, Supply, simulate};
use crate::games::kingdoms::engine::figures::StartingMana;

/// The least starting mana that avoids every shortfall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeastMana {
    From(StartingMana),
    /// Even a full pool is not enough.
    Never,
}

pub fn least_mana(player: Player, build: &Build) -> LeastMana {
    let suffices = |mana| {
        let mut player = player;
        player.setup.mana = mana;
        let watch = |now: &Sample| {
            if now.speed < 1.0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        simulate(player, build, Supply::Limited, watch).is_ok()
    };
    // The search stops at a full pool, since mana beyond the monarch's storage is lost on tick 1.
    let least = bisect::least(0..=player.full_pool().get().into(), |mana| {
        StartingMana::new(mana).is_some_and(suffices)
    });
    least.and_then(StartingMana::new).map_or(LeastMana::Never, LeastMana::From)
}
