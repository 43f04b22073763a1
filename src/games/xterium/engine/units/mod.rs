//! The ships and defences, and the tables that they are read from.

pub mod card;
pub mod catalog;
pub mod fleet;
pub mod table;
pub mod unit;
