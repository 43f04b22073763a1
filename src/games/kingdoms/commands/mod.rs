//! The commands of Kingdoms.

mod advice;
mod against;
mod builds;
mod complete;
mod duel;
mod optimize;
mod plan;
mod rank;
mod reading;
mod recent;
mod unit;

pub use builds::in_full;
pub use duel::DUEL;
pub use plan::{COMPARE, OPTIMIZE, PLAN};
pub use rank::rank;
pub use unit::UNIT;
