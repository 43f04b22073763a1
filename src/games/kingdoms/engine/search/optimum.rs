//! The result of a search.

use std::ops::ControlFlow;

use crate::games::kingdoms::engine::build::Build;
use crate::games::kingdoms::engine::figures::Tick;

#[derive(Clone, Debug)]
pub struct Optimum {
    pub build: Build,
    /// For a counted goal, the finish of the plain build, which just makes the
    /// prerequisites and then the units. It is `None` if that ends after [`Tick::LIMIT`].
    pub plain: Option<Tick>,
    pub proof: Proof,
    /// For an endless goal, up to two openings with fewer troops and more income, greediest last.
    /// Each is short enough to type.
    pub alternatives: Vec<Build>,
}

/// How an answer compares with the simple builds that `exhaust` tries one by one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// None of those builds is faster or has more troops, and one of them is as good.
    Best,
    /// All of those builds are worse. The answer is of another kind, and a better one may exist.
    Beyond,
    /// There were too many builds to try.
    Unfinished,
}

impl Proof {
    /// `outcome` tells whether all builds were tried, and `is_matched` whether one of them was as
    /// good as the answer.
    pub(super) fn new(outcome: ControlFlow<()>, is_matched: bool) -> Self {
        match outcome {
            ControlFlow::Break(()) => Self::Unfinished,
            ControlFlow::Continue(()) if is_matched => Self::Best,
            ControlFlow::Continue(()) => Self::Beyond,
        }
    }
}
