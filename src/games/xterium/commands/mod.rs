//! The commands of Xterium.

mod battle;
mod counter;
mod hangar;
mod reading;
mod ship;

pub use battle::BATTLE;
pub use counter::{COUNTER, DEFEND};
pub use hangar::HANGAR;
pub use ship::SHIP;
