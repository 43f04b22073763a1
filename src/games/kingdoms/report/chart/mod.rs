//! A plan or a comparison as a picture that stands alone.

mod compare;
mod curves;
mod fight;
mod lanes;
mod plan;

pub use compare::comparison;
pub use fight::{film, match_film};
pub use plan::plan;
