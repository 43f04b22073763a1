//! Finds a good build by random changes.

mod anneal;
mod climb;
mod moves;
pub mod polish;

pub use anneal::{Aim, Annealer, Round, STEP_PENALTY, opened};
pub use climb::climb;
