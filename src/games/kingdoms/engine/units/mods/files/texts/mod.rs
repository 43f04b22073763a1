//! The game's text formats.

pub mod body;
mod menu;
pub mod side;
mod tdf;
pub mod unit;

pub use menu::Menus;
