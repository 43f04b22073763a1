//! How much starting mana a plan needs.

use std::ops::ControlFlow;

use crate::games::kingdoms::engine::build::{Build, Player};
use crate::games::kingdoms::engine::economy::{Sample, Supply, simulate};
use crate::games::kingdoms::engine::figures::StartingMana;

/// The starting mana that avoids every shortfall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeastMana {
    From(StartingMana),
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
    // More than the monarch holds is lost on tick 1.
    if !suffices(player.full_pool()) {
        return LeastMana::Never;
    }
    let (mut least, mut enough) = (0, player.full_pool());
    while let Some(middle) =
        StartingMana::new(enough.get().midpoint(least)).filter(|&it| it < enough)
    {
        if suffices(middle) { enough = middle } else { least = middle.get() + 1 }
    }
    LeastMana::From(enough)
}
