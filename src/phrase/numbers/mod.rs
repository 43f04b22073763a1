//! Numbers as people write them, and the names that they count.

pub mod count;
pub mod number;
pub mod range;
