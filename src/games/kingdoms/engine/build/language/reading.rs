//! What reading a text gives.

use super::line;
use super::mistake::MistakeKind;
use super::passes::options;
use crate::games::kingdoms::engine::build::setup::Setup;
use crate::games::kingdoms::engine::options::{AT, BALANCE, GOAL_OPTIONS, PLAN_OPTIONS, SIDE};
use crate::games::kingdoms::engine::units::UnitId;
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

/// Puts builds that were read apart into one skirmish. The error has the place of the build that
/// cannot join. Each keeps its balance, since players compare those too.
pub fn meet<T>(readings: &mut [&mut Reading<T>]) -> Result<(), (usize, MistakeKind)> {
    // A time that was asked about beats a nonstop build's usual one.
    let mut asked =
        readings.iter().enumerate().filter_map(|(at, it)| Some((at, it.asked.get(&AT)?)));
    let end = asked.next().map(|(_, end)| end);
    if let Some((at, _)) = asked.find(|&(_, other)| Some(other) != end) {
        return Err((at, MistakeKind::TwoTimes));
    }
    let end = end.or(readings.iter().find_map(|it| it.setup.skirmish.at));
    let distance = readings.iter().find_map(|it| it.setup.skirmish.distance);
    for skirmish in readings.iter_mut().map(|it| &mut it.setup.skirmish) {
        (skirmish.at, skirmish.distance) = (end, skirmish.distance.or(distance));
    }
    Ok(())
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
