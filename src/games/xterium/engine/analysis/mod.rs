//! What many runs of a battle tell: its chances, its reasons and the fleet that it needs.

pub mod chances;
pub mod doubt;
pub mod estimate;
pub mod reasons;
pub mod sizing;
