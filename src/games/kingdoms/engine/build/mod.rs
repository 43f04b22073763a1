//! What a player asks for: a setup and the steps of a build.

mod cursor;
mod language;
mod player;
mod setup;
mod step;
mod steps;

pub use cursor::Cursor;
pub use language::{
    Assumption, Instruction, Line, MAX_CHARS, MAX_JOBS, Mistake, MistakeKind, Mode, OPENINGS,
    Opening, Options, Purpose, Reading, Suggestion, check_limits, lines, meet,
};
pub use player::Player;
pub use setup::{Setup, Skirmish};
pub use step::{Builder, Job, Repeat, Step, Task};
pub use steps::{Build, Label};
