//! Reads the files of a mod, which come from strangers, into figures.

mod body;
mod collection;
mod error;
mod excerpt;
mod hpi;
mod limits;
mod menu;
mod path;
mod side;
mod tdf;
mod unit;
mod zip;

pub use collection::ModFiles;
pub use error::BadMod;
pub use limits::{Limit, MOST_UPLOAD_BYTES};

#[cfg(test)]
pub mod synthetic;
#[cfg(test)]
mod tests;
