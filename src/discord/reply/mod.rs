//! A reply as a Discord message, and its way there.

pub mod button_ids;
mod delivery;
mod message;
mod posted;
mod uplink;

pub use delivery::{Delivery, Destination, Undelivered};
pub use message::Message;
pub use posted::Posted;
pub use uplink::Uplink;
