//! What a competent player orders, and the open field on which two armies meet.
//!
//! All of this is our assumption. The game's own rules are in `battle`.

mod commander;
mod open_field;
mod ranks;
mod scouting;
mod spells;
mod tactic;

pub use commander::Commander;
pub use open_field::OpenField;
pub use ranks::ranks;
pub use tactic::Tactic;
