//! The commands of Kingdoms.

mod advice;
mod optimize;
mod plan;
mod reading;
mod saved;
mod unit;

pub use plan::{COMPARE, OPTIMIZE, PLAN};
pub use unit::UNIT;
