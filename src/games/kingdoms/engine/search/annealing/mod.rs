//! Finds a good build by random changes.

mod anneal;
mod moves;
pub mod polish;

pub use anneal::{Aim, Annealer, Round, STEP_PENALTY, opened};
