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
//! Reading goes in passes: decoration goes, the layout and the doers become labels, options come out,
//! the grammar makes lines, the side turns their names into units, and each line gets its builder.

mod assign;
mod complete;
mod crew;
mod doer;
mod find;
mod grammar;
mod keyword;
mod layout;
mod line;
mod mistake;
mod naming;
mod openings;
mod options;
mod print;
mod read;
mod reading;
mod side;

pub(super) use assign::check_limits;
pub use complete::OPENINGS;
pub use keyword::Keyword;
pub(super) use line::{Instruction, Line, Mode, Word};
pub use mistake::{MAX_CHARS, MAX_JOBS, Mistake, MistakeKind, Suggestion};
pub use openings::Opening;
pub(super) use print::lines;

use keyword::{Part, Piece};
use read::check_length;
use reading::Draft;
pub use reading::{Assumption, Options, Purpose, Reading};
