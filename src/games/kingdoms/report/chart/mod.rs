//! Charts of plans and comparisons, and films of fights. Each can be read without the reply's text.

mod compare;
mod curves;
mod fight;
mod lanes;
mod plan;

pub use compare::comparison;
pub use fight::{film, match_film};
pub use plan::plan;
