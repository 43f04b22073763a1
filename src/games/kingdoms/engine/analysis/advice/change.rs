//! The changes that advice can make, and where they go in a build.

use crate::games::kingdoms::engine::build::{Build, Builder, Repeat, Step, Task};
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::units::UnitId;

/// A kind of change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    Share,
    Nonstop,
    Lodestones,
    Factory,
    Reorder,
    Help,
}

impl Remedy {
    pub const ALL: [Self; 6] =
        [Self::Share, Self::Nonstop, Self::Lodestones, Self::Factory, Self::Reorder, Self::Help];

    pub fn id(self) -> &'static str {
        match self {
            Self::Share => "shared",
            Self::Nonstop => "nonstop",
            Self::Lodestones => "lodestones",
            Self::Factory => "factory",
            Self::Reorder => "reorder",
            Self::Help => "help",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        // Some buttons that are still in chats have the id in the singular, as in `lodestone`.
        Self::ALL.into_iter().find(|remedy| [id, &format!("{id}s")].contains(&remedy.id()))
    }
}

/// One change to a build. The builders that it names are those of the plan before the change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// All builders of the type `crew` share one queue. `spare` is one that has no steps otherwise.
    Share { crew: UnitId, spare: Option<Builder> },
    /// The factories that are all idle from `since` go on with these troops.
    Nonstop { factories: Vec<UnitId>, troops: Vec<UnitId>, since: Tick },
    /// `by` makes `count` more lodestones, each of which needs a free site.
    Lodestones { unit: UnitId, count: usize, by: Builder, place: Position },
    /// `by` makes one more factory, and all factories of that type share their queue.
    Factory { unit: UnitId, by: Builder, place: Position },
    /// `count` jobs for `unit` move to another place in the list of `by`.
    Move { unit: UnitId, count: usize, by: Builder, place: Position },
    /// `by`, which has nothing to do from `since` on, helps `whom`.
    Help { by: Builder, whom: Builder, since: Tick },
}

impl Change {
    pub fn remedy(&self) -> Remedy {
        match self {
            Self::Share { .. } => Remedy::Share,
            Self::Nonstop { .. } => Remedy::Nonstop,
            Self::Lodestones { .. } => Remedy::Lodestones,
            Self::Factory { .. } => Remedy::Factory,
            Self::Move { .. } => Remedy::Reorder,
            Self::Help { .. } => Remedy::Help,
        }
    }
}

/// A change with the build that it gives, not yet simulated.
pub type Proposal = (Change, Build);

/// A place in a builder's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    First,
    Before(Task),
    /// This is only used for a step that moves to a later place.
    After(Task),
    Last,
}

/// The places where a step can enter a builder's list: before each run of equal steps, and at the
/// end. Each has its index among the build's steps.
pub fn gaps(build: &Build, builder: Builder) -> Vec<(usize, Position)> {
    let mut starts: Vec<_> = build.list(builder).collect();
    let end = starts.last().map_or(build.steps.len(), |last| last + 1);
    starts.dedup_by_key(|at| build.steps[*at]);
    // No step may split a group of `until` steps. A nonstop step is done last wherever it stands,
    // so the place before it is no different from the end.
    starts.retain(|&at| {
        matches!(build.steps[at].repeat, Repeat::Once | Repeat::Until { follows: false, .. })
    });
    let before = starts.iter().map(|&at| (at, Position::Before(build.steps[at].task)));
    let mut gaps: Vec<_> = before.chain([(end, Position::Last)]).collect();
    gaps[0].1 = Position::First;
    gaps
}

pub fn inserted(build: &Build, at: usize, step: Step, count: usize) -> Build {
    let mut build = build.clone();
    build.steps.splice(at..at, std::iter::repeat_n(step, count));
    build
}
