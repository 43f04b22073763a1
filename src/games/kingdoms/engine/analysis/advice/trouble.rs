//! What is wrong with a plan's mana. Idle builders are named by the changes that employ them.

use std::ops::ControlFlow;

use super::change::Remedy;
use crate::games::kingdoms::engine::analysis::plan::Plan;
use crate::games::kingdoms::engine::build::{Build, Player};
use crate::games::kingdoms::engine::economy::{Sample, Supply, simulate};
use crate::games::kingdoms::engine::figures::{Mana, StartingMana, Tick};

/// Shortfalls are a trouble from one part in so many of the run.
const SHORT_PART: u32 = 10;
/// About a factory and its first troops.
const MUCH_UNSPENT: Mana = Mana(3_000.0);
/// An opening without troops is meant to leave mana for them.
const MUCH_SAVED: Mana = Mana(8_000.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    /// Work is slowed for so long.
    Short(Tick),
    /// What is in the pool at the end, and the income that a full pool lost.
    Unspent { left: Mana, wasted: Mana },
}

impl Trouble {
    pub(super) fn is_met_by(self, remedy: Remedy) -> bool {
        match self {
            Self::Short(_) => matches!(remedy, Remedy::Lodestones | Remedy::Reorder),
            Self::Unspent { .. } => remedy == Remedy::Factory,
        }
    }
}

pub fn troubles(player: Player, plan: &Plan) -> Vec<Trouble> {
    let run = &plan.run;
    let (left, wasted) = (run.end.mana, Mana(run.wasted.0 - run.spilled.0));
    let much = if plan.first_troop(player).is_some() { MUCH_UNSPENT } else { MUCH_SAVED };
    let short = (run.slowed.0 > run.end.tick.0 / SHORT_PART).then_some(Trouble::Short(run.slowed));
    let unspent = (left.0 + wasted.0 >= much.0).then_some(Trouble::Unspent { left, wasted });
    short.into_iter().chain(unspent).collect()
}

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
