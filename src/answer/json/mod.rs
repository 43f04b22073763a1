//! Answers as JSON. Every field here is a promise to the programs that read it.

mod kingdoms;
mod xterium;

pub use kingdoms::{comparison, optimum, plan, unit};
pub use xterium::{battle, battles};
