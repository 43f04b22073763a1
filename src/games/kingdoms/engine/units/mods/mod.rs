//! A mod: its files, the figures in them, and how those change the game.

mod changes;
mod figures;
pub mod files;
mod merge;
mod unit;

pub use changes::{Changes, Remark};
pub use figures::{DeclaredSide, ModFigures, UnitFile};
#[cfg(test)]
pub use files::synthetic;
pub use files::{BadMod, Limit, MAX_UPLOAD_BYTES, ModFiles};
pub use merge::Layers;
