//! The water mill of Ala Industrial: symptoms, layouts, spacing, wear, farms and recipes.

mod commands;
pub mod engine;
mod json;
mod report;
mod words;

use crate::command::Game;
use commands::{CHECK, CONFIG, CRAFT, FARM, SPACING, WEAR, WHY};

pub static GAME: Game = Game {
    setting_file: Some(CONFIG),
    ..Game::new(
        "mill",
        "Ala Industrial",
        &words::MESSAGES,
        &[&WHY, &CHECK, &SPACING, &WEAR, &FARM, &CRAFT],
    )
};

#[cfg(test)]
mod tests;
