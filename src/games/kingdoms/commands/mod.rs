//! The commands of Kingdoms.

mod advice;
mod complete;
mod duel;
mod optimize;
mod plan;
mod reading;
mod saved;
mod unit;

pub use duel::DUEL;
pub use plan::{COMPARE, OPTIMIZE, PLAN};
pub use unit::UNIT;
