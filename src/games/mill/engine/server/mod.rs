//! The figures that a Minecraft server's config can change.

pub mod config;
pub mod config_file;
