//! A battle as it is asked: its players, their bonuses and what is at stake.

pub mod battle;
pub mod bonus;
pub mod lineup;
pub mod loot;
pub mod options;
