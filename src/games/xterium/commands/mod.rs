//! The commands of Xterium.

mod battle;
mod counter;
mod reading;
mod ship;

pub use battle::BATTLE;
pub use counter::{COUNTER, DEFEND};
pub use ship::SHIP;
