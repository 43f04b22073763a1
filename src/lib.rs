//! A game's own arithmetic, for players: the engine of the Magnetite Discord bot.
//!
//! The library offers one thing, the build planner for Total Annihilation: Kingdoms. Everything
//! else is reached through the `magnetite` program and its `--json` output.
//!
//! ```
//! let plan = magnetite::plan("magnetite x3 / barracks mana:0")?;
//! assert_eq!(plan.finish_tick, 3341);
//! assert_eq!(plan.jobs[0].unit, "aralode");
//! assert_eq!(plan.jobs[0].finish_tick, 840);
//! # Ok::<(), magnetite::Mistake>(())
//! ```
//!
//! Ticks follow the game's rules exactly, 30 to a second. Walking is not counted unless the build
//! allows for it with `walk:` and `rollout:`.

mod bisect;
mod budget;
mod cli;
mod command;
mod config;
mod discord;
mod games;
mod library;
mod param;
mod phrase;
mod report;
#[cfg(test)]
mod seeded;
mod store;

pub use library::{Job, Mistake, Plan, plan};

/// Items for the program and its tests, benchmarks and fuzzers. They may change in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::budget::Budget;
    pub use crate::cli::main;
    pub use crate::command::mods::ModFile;
    pub use crate::command::{
        Command, Context, Game, Games, Handler, Read, Request, ask, library_file, mods,
    };
    pub use crate::config::{Config, open_store};
    pub use crate::discord::{fuzz_button, serve};
    pub use crate::games::all as games;
    pub use crate::games::kingdoms::engine as kingdoms;
    pub use crate::param::{ModName, Values};
    pub use crate::phrase::Language;
    pub use crate::store::{SavedBuild, SavedMod, Server, ServerId, Store};
}
