//! Plays builds against each other: as a field fight between their troops, or as a whole match with
//! economies and attacks.
//!
//! Arrays of two hold the first player's figure and then the second's.

mod contest;
mod game;
mod league;
mod line;
mod matches;
mod pairs;
mod timeline;

pub use contest::{Contest, Format, Pairing};
pub use game::{Aim, Attack, Contender, Standing};
pub use league::{League, best_mix, dot};
pub use line::{Care, Ending, FightLimits};
pub use matches::{Holdup, Match};
pub use pairs::PlayedPair;
pub use timeline::Timeline;

#[cfg(test)]
mod tests;
