//! Total Annihilation: Kingdoms: plans, comparisons, the search, fights and units' figures.

mod commands;
pub mod engine;
mod help;
mod json;
pub mod report;
mod words;

use crate::command::{Context, Game, Library};
use crate::report::grouped;
use commands::{COMPARE, DUEL, OPTIMIZE, PLAN, UNIT};
use engine::{CATALOG, MANA, StartingMana};
use words::{MESSAGES, say};

pub static GAME: Game = Game {
    library: Some(Library { command: &PLAN, is_build }),
    settings_warning,
    help: help::page,
    example: help::example,
    ..Game::new(
        help::ID,
        "Total Annihilation: Kingdoms",
        &MESSAGES,
        &[&PLAN, &COMPARE, &OPTIMIZE, &UNIT, &DUEL],
    )
};

fn is_build(name: &str) -> bool {
    CATALOG.split_versus(name).into_iter().all(|part| CATALOG.is_build(part))
}

fn settings_warning(cx: &Context) -> Option<String> {
    cx.defaults().get(&MANA).filter(|&mana| mana > StartingMana::MONARCH)?;
    let capacity = grouped(cx.language, StartingMana::MONARCH.get().into());
    Some(say!(cx.language, "settings-over-capacity", capacity = capacity))
}

#[cfg(test)]
mod tests;
