//! The water mill of Ala Industrial 0.1.112, at the mod's default settings.
//!
//! The wear warning, which came later, follows the mod's guide.

mod check;
mod farm;
mod layout;
mod mistake;
mod options;
mod sites;
mod spacing;
mod target;
mod water;
mod wear;
mod wheel;

pub use check::{Check, Fix, Pitfall, Step};
pub use farm::{Cable, Farm, Material, Materials};
pub use layout::{Cell, Layout, Spot};
pub use mistake::{Mistake, MistakeKind};
pub use options::{CELLS, GRADE, WHEEL};
pub use sites::{Mill, Position};
pub use spacing::{Standing, standings};
pub use target::{Period, Target};
pub use wear::{Repair, Worn};
pub use wheel::{Grade, Status, Ticks, WetCells, Wheel};

/// All that a slash command's option can hold.
pub const MAX_CHARS: usize = 6_000;

#[cfg(test)]
mod tests;
