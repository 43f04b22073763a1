//! What a server keeps: its settings, its saved builds and its mods.

pub mod library_file;
pub mod library_table;
pub mod mods;
pub mod saved;
pub mod setting_file;
pub mod settings;
