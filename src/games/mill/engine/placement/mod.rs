//! Where a mill stands: its water, its room and its neighbours.

pub mod check;
pub mod fix;
pub mod layout;
pub mod sites;
pub mod spacing;
pub mod water;
