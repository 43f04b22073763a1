//! Who wins a fight. Hits to kill are firm; times are best cases, and verdicts are estimates.
//!
//! Nobody retreats, misses, splashes or heals.

mod force;
mod kill;
mod verdict;

pub use force::Army;
pub use kill::{Kill, TOP_LEVEL};
pub use verdict::{Basis, Fight, Turn, Untested, Verdict, at_equal_cost};

#[cfg(test)]
mod tests;
