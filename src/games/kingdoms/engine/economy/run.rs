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

/// A period that one builder spent on one step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WorkSpan {
    pub by: Builder,
    pub step: usize,
    /// What the builder made, or `None` if it waited or helped.
    pub job: Option<Job>,
    /// The step whose frame was worked on. That is `step` itself, or for a helper the step of the
    /// builder that it helped. A wait has none.
    pub frame: Option<usize>,
    /// The first tick of work.
    pub start: Tick,
    pub finish: Tick,
    /// How many of the span's ticks ran below full speed.
    pub slowed: Tick,
    /// The pool after the span's last tick. It is filled in once that tick is over.
    pub mana: Mana,
}

/// A period that a builder loses to the pace before a job. It may reach past the run's end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pause {
    pub by: Builder,
    pub kind: PauseKind,
    pub start: Tick,
    pub finish: Tick,
}

/// The record of one simulation of a build.
#[derive(Clone, Debug, Default)]
pub struct Run {
    pub end: Sample,
    /// The finished work and the waits. The spans of any one builder are in order of time.
    pub spans: Vec<WorkSpan>,
    /// The work that was under way at the end, cut off there.
    pub unfinished: Vec<WorkSpan>,
    pub pauses: Vec<Pause>,
    /// How many ticks ran below full speed for lack of mana.
    pub slowed: Tick,
    /// The mana that was lost because the pool was full.
    pub wasted: Mana,
    /// The part of `wasted` that was lost on tick 1, when the starting mana is cut to capacity.
    pub spilled: Mana,
    /// Roughly how many turns the builders took, which measures how costly the run is to simulate.
    pub turns: u64,
}
