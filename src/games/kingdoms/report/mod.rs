//! Kingdoms results in words.

mod advice;
mod chart;
mod compare;
mod details;
mod mistake;
mod names;
mod notes;
mod optimum;
mod plan;
mod race;
mod rows;
mod timed;
mod tip;
mod unit;
mod view;

pub use advice::advice;
pub use compare::comparison;
pub use mistake::explain;
pub use names::LETTERS;
pub use optimum::{Found, optimum};
pub use plan::plan;
pub use unit::{side, unit};
pub use view::PlanView;
