//! Turns a reply into a Discord message, and delivers it.

pub mod button_ids;
mod delivery;
mod message;
mod posted;
mod uplink;

pub use delivery::{Delivery, Destination, Undelivered};
pub use message::Message;
pub use posted::Posted;
pub use uplink::Uplink;
