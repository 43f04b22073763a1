//! The build language: text to [`Build`] and back.
//!
//! Reading goes in passes. The first strips decoration and looks the words up. The next takes the
//! options out. The [grammar](grammar) then makes lines, the side turns their names into units, and
//! the last pass gives each line its builder.
//!
//! Only decoration and fillers are skipped: the grammar refuses any piece that it has no use for.

mod find;
mod grammar;
mod line;
mod mistake;
mod offers;
mod passes;
mod read;
mod reading;
mod writing;

pub use line::{Instruction, Line, Mode};
pub use mistake::{MAX_CHARS, MAX_JOBS, Mistake, MistakeKind, Suggestion};
pub use offers::{OPENINGS, Opening};
pub use passes::check_limits;
pub use reading::{Assumption, Options, Purpose, Reading, meet};
pub use writing::lines;
