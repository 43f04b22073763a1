//! Builds and armies set against each other.

pub mod compare;
pub mod duel;
pub mod race;
pub mod rank;
pub mod story;
