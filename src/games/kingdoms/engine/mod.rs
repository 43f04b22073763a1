//! Total Annihilation: Kingdoms: the catalog, the build language, the simulator and the search.

mod advice;
mod build;
mod catalog;
mod compare;
mod game;
mod language;
mod mana;
mod options;
mod plan;
mod rounding;
mod search;
mod setup;
mod simulator;
mod tick;
mod unit;

pub use advice::{Advice, Change, LeastMana};
pub use build::{Build, Builder, Job, Label, Step, Task};
pub use catalog::{CATALOG, Catalog, Roster};
pub use compare::{Comparison, Standing};
pub use game::Game;
pub use language::{
    Assumption, MAX_CHARS, MAX_JOBS, Mistake, MistakeKind, OPENINGS, Options, Purpose, Reading,
    Suggestion,
};
pub use mana::{Mana, Rating, Sites, StartingMana};
pub use options::*;
pub use plan::{Idle, Plan};
pub use search::{Goal, Optimum, effort};
pub use setup::{Balance, Delay, Setup, Side};
pub use simulator::{WorkSpan, finish_by};
pub use tick::Tick;
pub use unit::{Kind, Unit, UnitId};

#[cfg(test)]
pub mod tests;
