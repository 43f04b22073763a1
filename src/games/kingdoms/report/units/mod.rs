//! Units and their figures, in the game or in a mod.

pub mod body;
pub mod mods;
pub mod unit;
