//! What a search is for, and how that is read and written.

mod draft;
mod plain;
mod read;
mod target;
mod wanted;

pub use draft::Draft;
pub use target::Goal;
pub use wanted::Wanted;
