//! The games. Each has its engine, commands, reports, JSON and messages in its own folder.

pub mod kingdoms;
pub mod mill;
pub mod xterium;

use crate::command::Games;

pub fn all() -> Games {
    Games(vec![&kingdoms::GAME, &xterium::GAME, &mill::GAME])
}

#[cfg(test)]
pub mod tests;
