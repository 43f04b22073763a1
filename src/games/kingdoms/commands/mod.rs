//! The commands of Kingdoms.

mod advice;
mod builds;
mod complete;
mod duel;
mod optimize;
mod plan;
mod reading;
mod unit;

pub use builds::in_full;
pub use duel::DUEL;
pub use plan::{COMPARE, OPTIMIZE, PLAN};
pub use unit::UNIT;
