//! Xterium: battles, estimated.

mod commands;
mod config;
pub mod engine;
mod json;
mod report;
mod words;

use crate::command::Game;

pub static GAME: Game = Game {
    configure: Some(config::read),
    ..Game::new("xterium", "Xterium", &words::MESSAGES, &[&commands::BATTLE])
};

#[cfg(test)]
mod tests;
