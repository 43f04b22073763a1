//! `/builds` and its subcommands.

pub mod file;
mod saved;

pub use saved::commands;
