//! The terminal: the bot's answers as text or JSON, and the operator's commands.

mod arguments;
mod operator;
mod run;

pub use run::main;
