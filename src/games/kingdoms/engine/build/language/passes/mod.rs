//! The passes that turn the words of a text into a build.

pub mod assign;
mod crew;
pub mod options;
pub mod side;

pub use assign::check_limits;
pub use crew::groups;
