//! The opening that does best against a build, against a side, or against all sides.
//!
//! For each choice of troops, the economy's quick estimate tunes a plain opening. Small field
//! fights then pick out the promising openings, and matches judge those.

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
