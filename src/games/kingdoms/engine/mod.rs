//! Total Annihilation: Kingdoms: the catalog, the build language, the simulator, the search and fights.

mod advice;
mod body;
mod build;
mod catalog;
mod compare;
mod cursor;
mod fight;
mod game;
mod idle;
mod language;
mod mana;
pub mod mods;
mod options;
mod plan;
mod raid;
mod retail;
mod roster;
mod rounding;
mod run;
mod search;
mod setup;
mod side;
mod simulator;
mod state;
mod step;
mod tally;
mod tick;
mod unit;
mod wanted;

pub use advice::{Advice, Change, Gain, LeastMana, Place, Remedy, Tip, Trouble};
pub use body::{Body, Domain, Effect, Weapon};
pub use build::{Build, Label};
#[cfg(test)]
pub use catalog::CATALOG;
pub use catalog::Catalog;
pub use compare::{Comparison, Deficit, Lead, Race};
pub use fight::{Army, Basis, Fight, Kill, Matchups, TOP_LEVEL, Turn, Untested, Verdict};
pub use game::Game;
pub use idle::Idle;
pub use language::{
    Assumption, MAX_CHARS, MAX_JOBS, Mistake, MistakeKind, OPENINGS, Opening, Options, Purpose,
    Reading, Suggestion,
};
pub use mana::{LeastIncome, Mana, Rating, Sites, StartingMana};
pub use options::*;
pub use plan::{FinishedJob, Plan, Shortfall};
pub use raid::{Attack, Raid};
pub use roster::{Roster, Side};
pub use run::{Run, Sample, WorkSpan};
pub use search::{Goal, MAX_TROOPS, Optimum, Proof};
pub use setup::{Balance, Deadline, Delay, Distance, Helping, Setup};
pub use side::{SIDES, SideId, SideName, SideSet};
pub use simulator::{Halt, MAX_FINISHED, finish_by};
pub use state::{State, Upkeep};
pub use step::{Builder, Job, Repeat, Step, Task};
pub use tally::tally;
pub use tick::Tick;
pub use unit::{Kind, Unit, UnitId};
pub use wanted::Wanted;

#[cfg(test)]
pub mod tests;
