//! What a search answers.

use crate::games::kingdoms::engine::{Build, Tick};

#[derive(Clone, Debug)]
pub struct Optimum {
    pub build: Build,
    /// For a counted goal, the finish of the plain order, if that is within [`Tick::LIMIT`].
    pub plain: Option<Tick>,
    /// No build in the space that `exhaust` describes is faster, or has more troops.
    pub proven: bool,
    /// For an endless goal, up to two openings with fewer troops and more income, greediest last.
    pub alternatives: Vec<Build>,
}
