//! A command, and a request for it as it is typed, pasted or replayed.

pub mod complete;
pub mod field;
pub mod options;
pub mod pasted;
pub mod replay;
pub mod table;
