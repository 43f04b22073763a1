//! Shows that no build of a small space is better.

mod bound;
pub mod exhaust;

#[cfg(test)]
pub use bound::Bound;
pub use bound::ends_by;
