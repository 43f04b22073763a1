//! The rules of the water mill in Ala Industrial 0.1.112, under a Minecraft server's config.
//!
//! The creak that warns of a worn wheel follows version 0.1.215, which introduced it. EU is the
//! mod's unit of energy.

mod diagnosis;
mod farming;
mod mistake;
mod options;
mod parts;
mod placement;
mod server;

pub use diagnosis::cause::Cause;
pub use diagnosis::symptom::Symptom;
pub use farming::cable::Cable;
pub use farming::design::{Away, BATTERY_INPUT, Design, Site, Wall};
pub use farming::farm::Farm;
pub use farming::target::{Period, Target};
pub use mistake::{Mistake, MistakeKind};
pub use options::{AWAY, CABLE, CELLS, FACING, GRADE, ORIGIN, SERVER_CONFIG, WHEEL};
pub use parts::recipe::{Ingredient, Item, Material, Materials};
pub use parts::wear::{Repair, Worn};
pub use parts::wheel::{Grade, Status, Ticks, WetCells, Wheel};
pub use placement::check::{Check, Fix, Pitfall};
pub use placement::fix::Step;
pub use placement::layout::{Cell, Layout, Spot};
pub use placement::sites::{Facing, Mill, Origin, Position};
pub use placement::spacing::{Standing, standings};
pub use server::config::{Allowed, Figure, Key, Output, ServerConfig};
pub use server::config_file::{ConfigMistake, Ignored};

/// The longest input, which is as much as a slash command's option can hold.
pub const MAX_CHARS: usize = 6_000;

#[cfg(test)]
mod tests;
