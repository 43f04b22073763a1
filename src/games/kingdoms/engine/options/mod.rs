//! The options, and the values that they take.

mod params;
mod side_name;
mod values;

pub use params::{
    AT, ATTACK, BALANCE, COMPARE_OPTIONS, DISTANCE, GOAL_OPTIONS, HELPING, INCOME, MANA, PACE,
    PLAN_OPTIONS, ROLLOUT, SCOUTS, SIDE, SITE, SITES, SPREAD, WALK, leading_sites,
};
pub use side_name::{SIDES, SideName};
pub use values::{Balance, Deadline, Delay, Distance, Helping, Pace, Reach, Scouts, Spread};
