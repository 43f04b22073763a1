//! What can be said about builds: their simulated plans, states, comparisons and advice.

mod advice;
mod compare;
mod idle;
mod march;
mod outlook;
mod plan;
mod state;

pub use advice::{Advice, Chain, Change, Gain, LeastMana, Position, Remedy, Tip};
pub use compare::{Comparison, Deficit, Lead, Race};
pub use idle::Idle;
pub use march::March;
pub use outlook::Outlook;
pub use plan::{FinishedJob, Plan, Shortfall};
pub use state::{State, Upkeep};
