//! Xterium's combat, estimated by a model that works on groups of equal units.
//!
//! The rules are those of the game's own pages and the players' guide. The formulas are ours.

mod analysis;
mod counter;
mod language;
mod model;
mod setup;
mod units;

pub use analysis::chances::{Chances, Spread};
pub use analysis::doubt::Doubt;
pub use analysis::estimate::Estimate;
pub use analysis::reasons::{Bounced, Reasons};
pub use analysis::sizing::{Obstacle, Sizing};
pub use counter::{Aim, Counter, Pool, SAFE_PERCENT};
pub use language::{MAX_CHARS, MAX_GROUPS, MAX_PLAYERS, Mistake, MistakeKind, Reading};
pub use model::combat::Outcome;
pub use model::rules::{Bounce, Rules};
pub use setup::battle::{Battle, Contingent, Figures, Player, Runs, Side, Sides, Waves};
pub use setup::bonus::{Bonus, Percent, Tech};
pub use setup::loot::{Amount, MoonDebris, Plunder};
pub use setup::options::{
    BATTLE_OPTIONS, BOUNCE, COUNTER_OPTIONS, HOW_MANY, MOON_DEBRIS, PLUNDER, WAVES,
};
pub use units::card::Card;
pub use units::catalog::{Catalog, NOUNS};
pub use units::fleet::Fleet;
pub use units::unit::{Class, Kind, Resources, Unit, UnitId};

#[cfg(test)]
pub mod tests;
