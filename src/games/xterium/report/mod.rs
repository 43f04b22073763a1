//! Xterium results in words.

mod battle;
mod chart;
mod compare;
mod counter;
mod details;
mod mistake;
mod notes;
mod profit;
mod ship;
mod view;
mod why;
mod writing;

pub use battle::battle;
pub use compare::comparison;
pub use counter::{Counters, counters};
pub use mistake::explain;
pub use ship::ship;
pub use view::BattleView;
