//! What is said of one or more builds.

mod advice;
mod compare;
mod idle;
mod outlook;
mod plan;
mod state;
mod versus;

pub use advice::{Advice, Chain, Change, Gain, LeastMana, Position, Remedy, Tip};
pub use compare::{Assault, Comparison, Deficit, Lead, Race};
pub use idle::Idle;
pub use outlook::Outlook;
pub use plan::{FinishedJob, Plan, Shortfall};
pub use state::{State, Upkeep};
pub use versus::{Attack, Attempt, Contest, Format, Pairing, Raid, Target, Timeline, Window};
