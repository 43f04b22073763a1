//! One step of a build.

use crate::games::kingdoms::engine::figures::{Rating, Tick};
use crate::games::kingdoms::engine::units::UnitId;

/// One builder of a build. It keeps its number when steps move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Builder(pub(crate) usize);

impl Builder {
    pub const MONARCH: Self = Self(0);
}

/// One unit or building to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Job {
    pub unit: UnitId,
    /// The rating of the sacred site. It is set exactly when the unit needs a site.
    pub site: Option<Rating>,
    /// The builder that the finished unit becomes. A builder that an endless step makes has no
    /// number, since it takes no orders.
    pub becomes: Option<Builder>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Make(Job),
    Wait(Tick),
    /// Work on whatever that builder is making, until its list is done.
    Help(Builder),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Repeat {
    #[default]
    Once,
    /// The step repeats for ever once the builder's other steps are done, in turn with its other
    /// nonstop steps.
    Nonstop,
    /// The step repeats, but gives no new job from `end` on. The steps of a group take turns, and
    /// `follows` is set on all of them but the first.
    Until { end: Tick, follows: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The builder that does the step. For a crew's step, this is the crew's first member.
    pub by: Builder,
    pub task: Task,
    /// Set if the step is for every builder of this type. A job that is done once is then shared:
    /// the first of them to reach it takes it.
    pub crew: Option<UnitId>,
    pub repeat: Repeat,
}

impl Step {
    /// Makes a step that one builder does once.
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

    /// Whether the step is on the list of `builder`, whose type is `unit`.
    pub fn is_for(&self, builder: Builder, unit: UnitId) -> bool {
        self.crew.map_or(self.by == builder, |crew| crew == unit)
    }
}
