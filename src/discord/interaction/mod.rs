//! What a user does in Discord, and who works on it when.

mod bot;
pub mod buttons;
pub mod forms;
mod origin;
mod responder;

pub use bot::Bot;
pub use origin::Origin;
pub use responder::Responder;
