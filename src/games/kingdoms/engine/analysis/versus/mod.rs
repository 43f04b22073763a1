//! Builds against each other: the field fight at a time, and attacks on a monarch.

mod attack;
mod contest;
mod scale;
mod timeline;

pub use attack::{Attack, Attempt, Raid, Target, Window};
pub use contest::{Contest, Format, Pairing};
pub use scale::fitted;
pub use timeline::Timeline;
