//! Time and mana, as the game counts and rounds them.

mod mana;
mod rounding;
mod tally;
mod tick;

pub use mana::{LeastIncome, Mana, Rating, Sites, StartingMana};
pub use rounding::{K, narrow};
pub use tally::tally;
pub use tick::Tick;
