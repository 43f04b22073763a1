//! Total Annihilation: Kingdoms: plans, comparisons, the search, fights and units' figures.

mod commands;
pub mod engine;
mod help;
mod json;
mod migration;
mod mods;
pub mod report;
mod settings;
mod words;

use crate::command::{Game, Library};
use commands::{COMPARE, DUEL, OPTIMIZE, PLAN, UNIT};
use engine::Catalog;
use words::MESSAGES;

pub static GAME: Game = Game {
    library: Some(Library {
        command: &PLAN,
        is_build,
        in_full: commands::in_full,
        mod_in: |text| Catalog::retail().ok()?.mod_in(text),
        rank: commands::rank,
        upgrade: migration::upgrade_build,
    }),
    mods: Some(mods::MODS),
    refuse_settings: settings::refuse,
    settings_warning: settings::warning,
    redirect: help::redirect,
    help: help::page,
    example: help::example,
    ..Game::new(
        help::ID,
        "Total Annihilation: Kingdoms",
        &MESSAGES,
        &[&PLAN, &COMPARE, &OPTIMIZE, &UNIT, &DUEL],
    )
};

/// Whether `name` itself reads as a build, or as several with `vs` between them. A build saved
/// under such a name would hide the typed one.
fn is_build(name: &str) -> bool {
    let is_build = |catalog: &Catalog| {
        catalog.split_versus(name).iter().all(|part| catalog.is_build(part.of(name)))
    };
    Catalog::retail().is_ok_and(|it| is_build(&it))
}

#[cfg(test)]
mod tests;
