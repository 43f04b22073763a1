//! Who wins a fight. Hits to kill are firm; times are best cases, and verdicts are estimates.
//!
//! Nobody retreats, misses, splashes or heals.

mod force;
mod kill;
mod matchups;
mod read;
mod verdict;

pub use force::Army;
pub use kill::{Kill, TOP_LEVEL};
pub use matchups::Matchups;
pub use verdict::{Basis, Fight, TurningPoint, Untested, Verdict};

#[cfg(test)]
mod tests;
