//! The water mill of Ala Industrial: layouts, spacing, wear and farms.

mod commands;
pub mod engine;
mod json;
mod report;
mod words;

use crate::command::Game;
use commands::{CHECK, FARM, SPACING, WEAR};

pub static GAME: Game =
    Game::new("mill", "Ala Industrial", &words::MESSAGES, &[&CHECK, &SPACING, &WEAR, &FARM]);

#[cfg(test)]
mod tests;
