//! Xterium's combat, estimated by a model that works on groups of equal units.
//!
//! The rules are the player guide's. The formulas are ours, since the game's are not public.

mod battle;
mod catalog;
mod combat;
mod dice;
mod estimate;
mod fleet;
mod group;
mod language;
mod options;
mod price;
mod rules;
mod sizing;
mod table;
mod unit;

pub use battle::{Battle, Bonus, Figures, Percent, Runs, Side, Sides};
pub use catalog::Catalog;
pub use combat::Outcome;
pub use estimate::{Bounced, Chances, Estimate, Spread};
pub use fleet::Fleet;
pub use language::{MAX_CHARS, MistakeKind, Reading};
pub use options::{BATTLE_OPTIONS, BOUNCE, HOW_MANY, RUNS, SEED};
pub use price::Price;
pub use rules::{Bounce, Rules};
pub use sizing::{Obstacle, Sizing};
pub use unit::{Class, Kind, Resources, Unit, UnitId};

#[cfg(test)]
pub mod tests;
