//! The search for the line of play that two good players would take. A line is a list of attacks,
//! with the ending that they lead to.

mod care;
mod chances;
mod search;

pub use care::{Care, FightLimits};
pub use search::{Ending, Line, Search};
