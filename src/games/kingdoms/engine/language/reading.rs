//! What reading a text gives.

use super::{line, options};
use crate::games::kingdoms::engine::{BALANCE, GOAL_OPTIONS, PLAN_OPTIONS, SIDE, Setup, UnitId};
use crate::param::{AnyParam, MOD, Values};
use crate::phrase::{self, Language};

pub type Assumption = phrase::Assumption<UnitId>;

/// What a text is read for. Each has options of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Plan,
    Goal,
    Army,
}

impl Purpose {
    pub(super) fn options(self) -> &'static [AnyParam] {
        match self {
            Self::Plan => PLAN_OPTIONS,
            Self::Goal => GOAL_OPTIONS,
            Self::Army => &[SIDE.any, BALANCE.any, MOD.any],
        }
    }
}

/// The options from outside a text, the strongest first. Those in the text come after `overrides`.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// What was typed now, where the text was typed earlier and saved.
    pub overrides: Values,
    pub given: Values,
    pub defaults: Values,
}

impl Options {
    pub fn all(&self) -> Values {
        self.overrides.clone().or(&self.given).or(&self.defaults)
    }
}

/// A text, understood.
#[derive(Clone, Debug)]
pub struct Reading<T> {
    pub read: T,
    pub setup: Setup,
    /// The part of `setup` that the player asked for.
    pub asked: Values,
    pub assumptions: Vec<Assumption>,
}

/// A text whose words are all known, before anyone is set to work.
pub struct Draft {
    pub lines: Vec<line::Line<UnitId>>,
    /// The options in the text itself.
    pub typed: options::Typed,
    /// What to write a corrected text in.
    pub language: Language,
}

impl<T> Reading<T> {
    pub fn with<U>(self, read: U) -> Reading<U> {
        let Self { setup, asked, assumptions, .. } = self;
        Reading { read, setup, asked, assumptions }
    }
}
