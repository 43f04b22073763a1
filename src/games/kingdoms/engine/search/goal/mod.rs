//! The goal of a search: how it is read and printed, and the simple builds that meet it.

mod draft;
mod plain;
mod read;
mod target;
mod template;
mod wanted;

pub use target::Goal;
pub use template::{Order, Template};
pub use wanted::Wanted;
