//! Who wins a fight: seeded runs of a battle, and what they have in common.
//!
//! Arrays of two hold A's figure and then B's.

mod army;
mod battle;
mod fight;
mod kill;
mod matchups;
mod outcome;
mod reason;
mod turn;

pub use army::Army;
pub use battle::{Battlefield, Recruit};
pub use fight::{Effort, Fight, Runs, Verdict};
pub use kill::{Kill, TOP_LEVEL};
pub use matchups::{Counter, Matchups};
pub use outcome::{Frame, Point};
pub use reason::Reason;
pub use turn::TurningPoint;

#[cfg(test)]
mod tests;
