//! What a search is for, and how that is read and written.

mod draft;
mod plain;
mod read;
mod target;
mod template;
mod wanted;

pub use target::Goal;
pub use template::{Order, Template};
pub use wanted::Wanted;
