//! Letters and words, and where in a text they were typed.

pub mod fold;
pub mod keyboard;
pub mod latin;
pub mod span;
pub mod token;
