//! Reads the files of a mod, which come from strangers, into figures.

mod archives;
mod collection;
mod copies;
mod error;
mod limits;
mod path;
mod texts;

pub use collection::ModFiles;
pub use error::BadMod;
pub use limits::{Limit, MAX_FIGURE, MAX_UPLOAD_BYTES};
pub use texts::body::complete as complete_body;

#[cfg(test)]
pub mod synthetic;
#[cfg(test)]
mod tests;
