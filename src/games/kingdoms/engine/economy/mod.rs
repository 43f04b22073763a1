//! How a build plays out, exactly or as a quick estimate.

mod estimate;
mod halt;
mod pace;
mod run;
mod simulator;

pub use estimate::{ANYONE, Estimator};
pub use halt::Halt;
pub use pace::PauseKind;
pub use run::{Pause, Run, Sample, WorkSpan};
pub use simulator::{Economy, MAX_FINISHED, Supply, finish_by, simulate};
