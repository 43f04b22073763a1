//! Xterium's combat, estimated by a model that works on groups of equal units.
//!
//! The rules are those of the game's own pages and the players' guide. The formulas are ours.

mod battle;
mod bonus;
mod card;
mod catalog;
mod chances;
mod combat;
mod counter;
mod dice;
mod doubt;
mod estimate;
mod fleet;
mod group;
mod language;
mod lineup;
mod loot;
mod options;
mod reasons;
mod rules;
mod sizing;
mod table;
mod unit;

pub use battle::{Battle, Contingent, Figures, Player, Runs, Side, Sides, Waves};
pub use bonus::{Bonus, Percent, Tech};
pub use card::Card;
pub use catalog::{Catalog, NOUNS};
pub use chances::{Chances, Spread};
pub use combat::Outcome;
pub use counter::{Aim, Counter, Pool, SAFE_PERCENT};
pub use doubt::Doubt;
pub use estimate::Estimate;
pub use fleet::Fleet;
pub use language::{MAX_CHARS, MAX_GROUPS, MAX_PLAYERS, Mistake, MistakeKind, Reading};
pub use loot::{Amount, MoonDebris, Plunder};
pub use options::{BATTLE_OPTIONS, BOUNCE, COUNTER_OPTIONS, HOW_MANY, MOON_DEBRIS, PLUNDER, WAVES};
pub use reasons::{Bounced, Reasons};
pub use rules::{Bounce, Rules};
pub use sizing::{Obstacle, Sizing};
pub use unit::{Class, Kind, Resources, Unit, UnitId};

#[cfg(test)]
pub mod tests;
