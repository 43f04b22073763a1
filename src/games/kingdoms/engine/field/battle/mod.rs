//! A battle, tick by tick. `docs/fights.md` says which rules are the game's and which are ours.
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

pub use run::{Battlefield, Recruit};
