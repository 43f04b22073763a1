//! Who wins a fight: seeded runs of a battle, and what they have in common.
//!
//! Arrays of two hold A's figure and then B's.

mod army;
mod battle;
mod fight;
mod kill;
mod matchups;
mod outcome;
mod play;
mod reason;
mod turn;

pub use army::Army;
pub use battle::{Battle, Fighter, Ground, Order, Profile, Profiles, Recruit};
pub use fight::{Decider, Fight, Runs, SURE_MARGIN, Sampling, Verdict};
pub use kill::{Kill, TOP_LEVEL};
pub use matchups::{BestCounter, Counter, Matchups};
pub use outcome::{Figure, Frame, Point, Spell};
pub use play::{Commander, Tactic, ranks};
pub use reason::Reason;
pub use turn::TurningPoint;

#[cfg(test)]
mod tests;
