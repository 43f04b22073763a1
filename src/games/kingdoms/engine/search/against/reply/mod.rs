//! One player's best reply to a mix of the other's openings.

mod confirm;
mod search;

pub use confirm::{Confirmed, confirm};
pub use search::{DECISIVE, Replies, ReplySearch, Scored, sorted};
