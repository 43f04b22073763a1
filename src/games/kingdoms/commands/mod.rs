//! The commands of Kingdoms.

mod advice;
mod optimize;
mod plan;
mod reading;
mod saved;
mod unit;

pub use optimize::OPTIMIZE;
pub use plan::{COMPARE, PLAN};
pub use unit::UNIT;
