//! What the simulator records.

use super::pace::PauseKind;
use crate::games::kingdoms::engine::build::{Builder, Job};
use crate::games::kingdoms::engine::figures::{Mana, Tick};

/// The economy at the end of a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sample {
    pub tick: Tick,
    pub mana: Mana,
    pub capacity: Mana,
    /// All that builders have paid so far.
    pub spent: Mana,
    /// The share of full speed that every builder worked at.
    pub speed: f64,
}

/// A stretch that a builder spent on a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WorkSpan {
    pub by: Builder,
    pub step: usize,
    /// What it made, unless it waited or helped.
    pub job: Option<Job>,
    /// The step whose frame was worked on: `step` itself, or another's for a helper.
    pub frame: Option<usize>,
    /// The first tick of work.
    pub start: Tick,
    pub finish: Tick,
    /// Ticks below full speed.
    pub slowed: Tick,
    /// The pool after the last tick, which is filled in once that tick is over.
    pub mana: Mana,
}

/// A stretch between two jobs that the pace takes. It may reach past the run's end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pause {
    pub by: Builder,
    pub kind: PauseKind,
    pub start: Tick,
    pub finish: Tick,
}

#[derive(Clone, Debug, Default)]
pub struct Run {
    pub end: Sample,
    /// Each builder's in order.
    pub spans: Vec<WorkSpan>,
    /// The work that was under way at the end, cut off there.
    pub unfinished: Vec<WorkSpan>,
    pub pauses: Vec<Pause>,
    /// Ticks below full speed.
    pub slowed: Tick,
    pub wasted: Mana,
    /// The part of `wasted` that tick 1 cut off the starting mana.
    pub spilled: Mana,
    /// About how many turns its builders took, as a measure of the work.
    pub turns: u64,
}
