//! Answers as JSON. Every field here is a promise to the programs that read it.

mod kingdoms;

pub use kingdoms::{comparison, optimum, plan, unit};
