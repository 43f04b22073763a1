//! "What should I bring?" and "what should I build?": the units to add to one side of a battle.
//!
//! Annealing over the battle without chance finds good mixes, and real runs then size them. Work is
//! counted, never timed, so a request has one answer on every machine.

mod anneal;
mod cargo;
mod hangar;
mod options;
mod pool;
mod size;
mod trial;

pub use options::{Counter, SAFE_PERCENT};
pub use pool::Pool;
pub use trial::Aim;
