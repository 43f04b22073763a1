//! The opening that does best against a build, against a side, or against all sides.
//!
//! The estimate tunes a plain opening for each choice of troops, small field fights screen those,
//! and matches judge the best of them.

mod counter;
mod encounter;
mod read;
mod repertoire;
mod reply;
mod solve;
mod table;

pub use counter::{CounterBuild, Reply, best_reply};
pub use encounter::{Encounter, Opponent};
pub use repertoire::Choices;
pub use solve::Rivals;
