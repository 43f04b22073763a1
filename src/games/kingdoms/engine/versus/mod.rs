//! Builds against each other: the field fight between their troops, and the whole match.
//!
//! Arrays of two hold the first player's figure and then the second's.

mod contest;
mod game;
mod league;
mod line;
mod matches;
mod scale;
mod timeline;

pub use contest::{Contest, Format, Pairing};
pub use game::{Aim, Attack, Contender, Standing};
pub use league::{League, Score};
pub use line::{Care, Ending};
pub use matches::{Holdup, Match};
pub use timeline::Timeline;

#[cfg(test)]
mod tests;
