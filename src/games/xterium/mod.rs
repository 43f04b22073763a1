//! Xterium: battles, counters and ships' figures, all estimated.

mod commands;
mod config;
pub mod engine;
mod help;
mod json;
mod report;
mod words;

use crate::command::Game;
use commands::{BATTLE, COUNTER, DEFEND, SHIP};

pub static GAME: Game = Game {
    configure: Some(config::read),
    help: help::page,
    hangar: Some(commands::HANGAR),
    ..Game::new("xterium", "Xterium", &words::MESSAGES, &[&BATTLE, &COUNTER, &DEFEND, &SHIP])
};

#[cfg(test)]
mod tests;
