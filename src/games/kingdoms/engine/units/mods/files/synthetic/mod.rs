//! Made-up mods for tests, since the real ones are copyrighted.

mod archives;
mod forms;
mod texts;

pub use archives::{Packing, chunk, hpi, hpi_of_blocks, hpi_packed, words, zip};
pub use forms::forms;
