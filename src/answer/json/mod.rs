//! Answers as JSON. Every field here is a promise to the programs that read it.

mod kingdoms;
mod mill;
mod xterium;

pub use kingdoms::{comparison, optimum, plan, unit};
pub use mill::{check, farm, spacing, wear};
pub use xterium::{battle, battles};
