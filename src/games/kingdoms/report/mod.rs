//! Kingdoms results in words.

mod advice;
mod against;
mod body;
mod chart;
mod compare;
mod details;
mod duel;
mod march;
mod mistake;
mod mods;
mod names;
mod notes;
mod optimum;
mod pace;
mod plan;
mod race;
mod rank;
mod rows;
mod sides;
mod story;
mod timed;
mod tip;
mod unit;
mod view;

pub use against::{Against, Countered, best_so_far, counter_build};
pub use compare::comparison;
pub use duel::{Duel, duel};
pub use mistake::explain;
pub use mods::{bad_mod, mod_summary, sides};
pub use names::{LETTERS, label};
pub use optimum::{Found, optimum};
pub use plan::plan;
pub use rank::{Ranked, ranking};
pub use sides::{opening_name, side_name};
pub use unit::{Counters, counters, side, unit};
pub use view::PlanView;
