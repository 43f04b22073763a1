//! How far long work has got.

use std::sync::Arc;

const BAR_CELLS: usize = 12;

/// The front end's way to show progress. Its first call says that long work begins.
pub type OnProgress = Arc<dyn Fn(Progress) + Send + Sync>;

#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// The share of the work that is done, from 0 to 1. The work may end before it reaches 1.
    pub share: f64,
    /// A line with the best answer so far.
    pub best: Option<String>,
}

impl Progress {
    pub fn bar(&self) -> String {
        let share = self.share.clamp(0.0, 1.0);
        let full = (share * BAR_CELLS as f64).round() as usize;
        format!("{}{} {:.0}%", "▰".repeat(full), "▱".repeat(BAR_CELLS - full), share * 100.0)
    }
}
