//! What is said of one or more builds.

mod advice;
mod attack;
mod compare;
mod idle;
mod outlook;
mod plan;
mod state;

pub use advice::{Advice, Chain, Change, Gain, LeastMana, Position, Remedy, Tip};
pub use attack::{Attack, Raid};
pub use compare::{Comparison, Deficit, Lead, Race};
pub use idle::Idle;
pub use outlook::Outlook;
pub use plan::{FinishedJob, Plan, Shortfall};
pub use state::{State, Upkeep};
