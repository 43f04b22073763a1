//! The containers that a mod comes in.

mod excerpt;
pub mod hpi;
pub mod zip;

pub use excerpt::Excerpt;
