//! Farms of many mills, with their cables.

pub mod cable;
pub mod design;
pub mod farm;
pub mod target;
