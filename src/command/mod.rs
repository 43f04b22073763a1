//! What both front ends share: the table of commands, requests, defaults and refusals.

mod ask;
mod complete;
mod config_file;
mod context;
mod field;
mod game;
mod help;
pub mod library_file;
mod library_table;
pub mod mods;
mod options;
mod page;
mod pasted;
pub mod posted;
mod progress;
mod replay;
pub mod saved;
mod setting_file;
pub mod settings;
mod table;

#[cfg(test)]
pub use ask::Refusal;
pub use ask::compare_found;
pub use ask::{Outcome, act, ask, too_much_work};
pub use config_file::{ConfigSection, read_text, toml_error};
pub use context::{Context, GameConfig, Operator, ReadMod};
pub use field::{Field, FieldMistake};
pub use game::{Game, Games, Hangar, Library, ProfileChanges};
pub use help::FIRST_EXAMPLE;
pub use page::{Button, Link, Page};
pub use progress::Progress;
pub use setting_file::{Loaded, SettingFile};
pub use table::OPTIONS;
pub use table::{Action, Answer, Command, Handler, Input, Question, Read, Request};
