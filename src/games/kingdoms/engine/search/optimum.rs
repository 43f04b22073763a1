//! What a search answers.

use std::ops::ControlFlow;

use crate::games::kingdoms::engine::build::Build;
use crate::games::kingdoms::engine::figures::Tick;

#[derive(Clone, Debug)]
pub struct Optimum {
    pub build: Build,
    /// For a counted goal, the finish of the plain order, if that is within [`Tick::LIMIT`].
    pub plain: Option<Tick>,
    pub proof: Proof,
    /// For an endless goal, up to two openings with fewer troops and more income, greediest last.
    /// Each is short enough to type.
    pub alternatives: Vec<Build>,
}

/// How an answer stands to the builds of the space that `exhaust` describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// None of them is faster, or has more troops, and one is as good.
    Best,
    /// All of them are worse, so the best builds lie outside the space and a better one may too.
    Beyond,
    /// They were too many to try.
    Unfinished,
}

impl Proof {
    pub(super) fn new(outcome: ControlFlow<()>, is_matched: bool) -> Self {
        match outcome {
            ControlFlow::Break(()) => Self::Unfinished,
            ControlFlow::Continue(()) if is_matched => Self::Best,
            ControlFlow::Continue(()) => Self::Beyond,
        }
    }
}
