//! The game's rules of a battle, tick by tick. What the players order is in `play`.
//!
//! A unit moves from cell to cell and has a turn only when it has something to decide. The only
//! arithmetic is the four basic operations and square roots, so a seed gives the same result on
//! every machine.

mod ground;
mod index;
mod orders;
mod profile;
mod run;
mod shots;
mod state;

pub use ground::Ground;
pub use profile::{Arm, CELL, Profile, Profiles};
pub use run::Recruit;
pub use shots::PARALYSIS_TICKS;
pub use state::{Battle, Fighter, Order};
