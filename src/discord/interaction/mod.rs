//! What a user does in Discord, and who works on it when.

mod bot;
pub mod buttons;
mod decode;
pub mod forms;
mod queue;
mod responder;

pub use bot::Bot;
pub use decode::{Interaction, Invocation, Kind};
pub use responder::Responder;
