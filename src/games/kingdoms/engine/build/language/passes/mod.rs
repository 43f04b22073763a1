//! The passes that turn the words of a text into a build.

pub mod assign;
mod crew;
pub mod doer;
pub mod grammar;
pub mod layout;
pub mod options;
pub mod side;

pub use assign::check_limits;
pub use crew::groups;
