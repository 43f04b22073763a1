//! The opening that does best against other builds.

mod choose;
mod read;
mod recipe;

pub use choose::{Candidate, CounterBuild, Opponents};
