//! Results in words and pictures, for any front end.
//!
//! A line may mark `code` with backticks and has no other markup. What a user typed enters a line
//! only through [`quote`], and a table only through [`harmless`].

pub mod chart;
mod counted;
pub mod figures;
pub mod mistake;
mod option;
mod sections;
mod source;
mod words;

pub use figures::grouped;
pub use mistake::{Explained, harmless, quote};
pub use option::{allowed, shown};
pub use sections::{Report, Section};
pub use source::Source;
pub use words::{MESSAGES, Messages};
pub(crate) use words::{say, say_with};
