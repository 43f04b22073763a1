//! Wheels and the other items: what they give, how they wear and how they are crafted.

pub mod recipe;
pub mod wear;
pub mod wheel;
