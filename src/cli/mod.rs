//! The terminal: the bot's answers as text or JSON, and the operator's commands.

mod arguments;
mod mods;
mod operator;
mod run;

pub use run::main;
