//! A build as text.

mod naming;
pub mod print;

pub use print::lines;
