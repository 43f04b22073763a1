//! Builds to offer a player who is still typing.

mod complete;
mod openings;

pub use complete::OPENINGS;
pub use openings::Opening;
