//! What is said of one or more builds.

mod advice;
mod attack;
mod compare;
mod idle;
mod plan;
mod state;

pub use advice::{Advice, Change, Gain, LeastMana, Position, Remedy, Tip, Trouble};
pub use attack::{Attack, Raid};
pub use compare::{Comparison, Deficit, Lead, Race};
pub use idle::Idle;
pub use plan::{FinishedJob, Plan, Shortfall};
pub use state::{State, Upkeep};
