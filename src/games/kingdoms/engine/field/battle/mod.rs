//! The game's rules of a battle, tick by tick. What the players order is in `play`.
//!
//! A unit moves from cell to cell and has a turn only when it has something to decide. Only the
//! four operations and square roots are used, so a seed gives one result on every machine.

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
