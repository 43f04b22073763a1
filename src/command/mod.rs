//! What both front ends share: the table of commands, requests, defaults and refusals.

mod ask;
mod config_file;
mod context;
mod game;
mod help;
mod page;
pub mod posted;
mod progress;
mod request;
mod server;

#[cfg(test)]
pub use ask::Refusal;
pub use ask::compare_found;
pub use ask::{Outcome, act, ask, too_much_work};
pub use config_file::{ConfigSection, read_text, toml_error};
pub use context::{Context, GameConfig, Operator, ReadMod};
pub use game::{Game, Games, Hangar, Library, ProfileChanges};
pub use help::FIRST_EXAMPLE;
pub use page::{Button, Link, Page};
pub use progress::Progress;
pub use request::field::{Field, FieldMistake};
pub use request::table::OPTIONS;
pub use request::table::{Action, Answer, Command, Handler, Input, Question, Read, Request};
pub use server::setting_file::{Loaded, SettingFile};
pub use server::{library_file, mods, saved, settings};
