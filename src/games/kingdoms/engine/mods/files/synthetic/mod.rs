//! Made-up mods for tests, since the real ones are copyrighted.

mod archives;
mod forms;
mod texts;

pub(super) use archives::{Packing, chunk, hpi_of_blocks, hpi_packed, words};
pub use archives::{hpi, zip};
pub use forms::forms;
