//! The game's units, their sides and their names, with a mod or without.

mod body;
mod catalog;
mod keyword;
pub mod mods;
mod retail;
mod roster;
mod side;
mod unit;

pub use body::{AuraKind, Body, Domain, Effect, Flight, Weapon};
#[cfg(test)]
pub use catalog::CATALOG;
pub use catalog::Catalog;
pub use keyword::{Keyword, Part, Piece, Word};
pub use retail::NOUNS;
pub use roster::{Roster, Side};
pub use side::{SideId, SideSet};
pub use unit::{Kind, Unit, UnitId};
