//! The game's text formats.

mod body;
mod menu;
pub mod side;
mod tdf;
pub mod unit;

pub use menu::Menus;
