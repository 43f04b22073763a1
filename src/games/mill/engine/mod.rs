//! The water mill of Ala Industrial 0.1.112, at a server's settings.
//!
//! The wear warning came in 0.1.215.

mod cable;
mod cause;
mod check;
mod config;
mod config_file;
mod design;
mod farm;
mod fix;
mod layout;
mod mistake;
mod options;
mod recipe;
mod sites;
mod spacing;
mod symptom;
mod symptom_text;
mod target;
mod water;
mod wear;
mod wheel;

pub use cable::Cable;
pub use cause::Cause;
pub use check::{Check, Fix, Pitfall};
pub use config::{Allowed, Figure, Key, Output, ServerConfig};
pub use config_file::{ConfigMistake, Ignored};
pub use design::{Away, BATTERY_INPUT, Design, Site, Wall};
pub use farm::Farm;
pub use fix::Step;
pub use layout::{Cell, Layout, Spot};
pub use mistake::{Mistake, MistakeKind};
pub use options::{AWAY, CABLE, CELLS, FACING, GRADE, ORIGIN, SERVER_CONFIG, WHEEL};
pub use recipe::{Ingredient, Item, Material, Materials};
pub use sites::{Facing, Mill, Origin, Position};
pub use spacing::{Standing, standings};
pub use symptom::Symptom;
pub use target::{Period, Target};
pub use wear::{Repair, Worn};
pub use wheel::{Grade, Status, Ticks, WetCells, Wheel};

/// All that a slash command's option can hold.
pub const MAX_CHARS: usize = 6_000;

#[cfg(test)]
mod tests;
