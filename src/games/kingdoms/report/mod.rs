//! Turns the Kingdoms engine's results and mistakes into text and charts.

mod chart;
mod mistake;
mod names;
mod schedule;
mod sides;
mod suggestions;
mod units;
mod versus;
mod view;

pub use mistake::explain;
pub use names::{LETTERS, label};
pub use schedule::plan::plan;
pub use sides::{opening_name, side_name};
pub use suggestions::against::{Against, Countered, best_so_far, counter_build};
pub use suggestions::optimum::{Found, optimum};
pub use units::mods::{bad_mod, mod_summary, sides};
pub use units::unit::{Counters, counters, side, unit};
pub use versus::compare::comparison;
pub use versus::duel::{Duel, duel};
pub use versus::rank::{Ranked, ranking};
pub use view::PlanView;
