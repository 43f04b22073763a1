//! Handles interactions: buttons, menus and forms, and the `Responder` that runs the work for any
//! interaction and replies to it.

mod bot;
pub mod buttons;
pub mod forms;
mod origin;
mod responder;

pub use bot::Bot;
pub use origin::Origin;
pub use responder::Responder;
