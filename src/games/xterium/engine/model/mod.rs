//! The model of combat, which plays one run of a battle.

pub mod combat;
pub mod dice;
pub mod group;
pub mod rules;
