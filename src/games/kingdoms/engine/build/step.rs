//! One step of a build.

use crate::games::kingdoms::engine::figures::{Rating, Tick};
use crate::games::kingdoms::engine::units::UnitId;

/// One builder of a build. It keeps its number when steps move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Builder(pub(crate) usize);

impl Builder {
    pub const MONARCH: Self = Self(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Job {
    pub unit: UnitId,
    /// Set exactly when the unit needs a site.
    pub site: Option<Rating>,
    /// Set when the unit is a builder, unless an endless step makes it.
    pub becomes: Option<Builder>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Make(Job),
    Wait(Tick),
    /// Join what that builder is making, until its list is done.
    Help(Builder),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Repeat {
    #[default]
    Once,
    /// After all of the builder's other steps, in turn with its other nonstop ones.
    Nonstop,
    /// No new job is taken from `end` on. A group takes turns: each step of it but the first `follows`.
    Until { end: Tick, follows: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// With a crew, its first member.
    pub by: Builder,
    pub task: Task,
    /// Set if the step is for every builder of this type. A job that is done once is then shared:
    /// the first of them to reach it takes it.
    pub crew: Option<UnitId>,
    pub repeat: Repeat,
}

impl Step {
    /// For one builder, once.
    pub fn new(by: Builder, task: Task) -> Self {
        Self { by, task, crew: None, repeat: Repeat::Once }
    }

    pub fn job(&self) -> Option<Job> {
        match self.task {
            Task::Make(job) => Some(job),
            Task::Wait(_) | Task::Help(_) => None,
        }
    }

    pub fn is_endless(&self) -> bool {
        self.repeat != Repeat::Once
    }

    pub fn is_shared(&self) -> bool {
        self.crew.is_some() && !self.is_endless()
    }

    /// Whether it is on the list of `builder`, which is a `unit`.
    pub fn is_for(&self, builder: Builder, unit: UnitId) -> bool {
        self.crew.map_or(self.by == builder, |crew| crew == unit)
    }
}
