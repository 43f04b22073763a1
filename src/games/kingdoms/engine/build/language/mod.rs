//! The build language: text to [`Build`] and back.
//!
//! ```text
//! build  = { label | step | separator | option }
//! label  = name [nth] ":"
//! step   = [count] ( name ["@" rating] | "(" build ")" ) [count] [mode]
//!        | "wait" time
//!        | "help" name [nth]
//! mode   = "nonstop" | "until" time | "each" | "shared"
//! option = ("mana" | "side" | …) ":" value
//! ```
//!
//! Reading goes in passes: decoration goes, other ways to write a thing become the grammar's, options
//! come out, the grammar makes lines, the side turns their names into units, and each line gets its
//! builder. Only decoration is skipped: the grammar refuses any piece that no pass has used.

mod find;
mod line;
mod mistake;
mod offers;
mod passes;
mod read;
mod reading;
mod rewrites;
mod writing;

pub use line::{Instruction, Line, Mode};
pub use mistake::{MAX_CHARS, MAX_JOBS, Mistake, MistakeKind, Suggestion};
pub use offers::{OPENINGS, Opening};
pub use passes::check_limits;
pub use reading::{Assumption, Options, Purpose, Reading, meet};
pub use writing::lines;
