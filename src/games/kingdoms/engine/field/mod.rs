//! Decides who wins a fight, by running its battle with several seeds and summing up the runs.
//!
//! The two armies are called A and B. Side 0 is A, and an array of two holds A's figure first.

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
