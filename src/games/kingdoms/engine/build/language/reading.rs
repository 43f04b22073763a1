//! What reading a text gives.

use super::line::{self, Amount};
use super::mistake::MistakeKind;
use super::passes::options;
use crate::games::kingdoms::engine::build::setup::Setup;
use crate::games::kingdoms::engine::options::{
    AT, BALANCE, DISTANCE, GOAL_OPTIONS, PACE, PLAN_OPTIONS, Pace, ROLLOUT, SIDE, SPREAD, WALK,
};
use crate::games::kingdoms::engine::units::UnitId;
use crate::param::{AnyParam, MOD, Param, Value, Values};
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

    /// The defaults that hold beside what was `asked`. A default time is only for a build that needs
    /// one, and a pace that is asked for is not replaced by a default `walk` or `rollout`.
    pub fn defaults_beside(defaults: &Values, asked: &Values) -> Values {
        let defaults = defaults.clone().with(&AT, None);
        match asked.get(&PACE) {
            Some(_) => defaults.with(&WALK, None).with(&ROLLOUT, None),
            None => defaults,
        }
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
    let own = || readings.iter().map(|it| it.setup.skirmish);
    // What was asked for one build beats what the others have by default.
    let at = agreed(readings, &AT)?.or(own().filter_map(|it| it.at).max());
    let pace = agreed(readings, &PACE)?.or(own().map(|it| it.pace).find(|&it| it == Pace::Game));
    let (spread, distance) = (
        agreed(readings, &SPREAD)?,
        agreed(readings, &DISTANCE)?.or(own().find_map(|it| it.distance)),
    );
    for skirmish in readings.iter_mut().map(|it| &mut it.setup.skirmish) {
        (skirmish.at, skirmish.distance) = (at, distance);
        (skirmish.pace, skirmish.spread) =
            (pace.unwrap_or_default(), spread.unwrap_or(skirmish.spread));
    }
    Ok(())
}

fn agreed<T, V: Value + PartialEq>(
    readings: &[&mut Reading<T>],
    option: &Param<V>,
) -> Result<Option<V>, (usize, MistakeKind)> {
    let mut asked =
        readings.iter().enumerate().filter_map(|(at, it)| Some((at, it.asked.get(option)?)));
    let first = asked.next().map(|(_, value)| value);
    match asked.find(|(_, other)| Some(other) != first.as_ref()) {
        Some((at, _)) => Err((at, MistakeKind::Unshared(option.any))),
        None => Ok(first),
    }
}

/// A text whose words are all known, before anyone is set to work.
pub struct Draft {
    pub lines: Vec<line::Line<UnitId>>,
    pub amounts: Vec<Amount>,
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
