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
    /// Options that beat the text's own, such as those typed beside the name of a saved build.
    pub overrides: Values,
    /// The options of the command.
    pub given: Values,
    pub defaults: Values,
}

impl Options {
    pub fn all(&self) -> Values {
        self.overrides.clone().or(&self.given).or(&self.defaults)
    }

    /// Returns the defaults that still apply beside what was `asked`. The default time is left out,
    /// since only some builds need one. If a pace was asked for, so are the default `walk` and
    /// `rollout`, which would replace its pauses.
    pub fn defaults_beside(defaults: &Values, asked: &Values) -> Values {
        let defaults = defaults.clone().with(&AT, None);
        match asked.get(&PACE) {
            Some(_) => defaults.with(&WALK, None).with(&ROLLOUT, None),
            None => defaults,
        }
    }
}

/// What a text was read as, with the setup that it runs in and what the reader had to assume.
#[derive(Clone, Debug)]
pub struct Reading<T> {
    pub read: T,
    pub setup: Setup,
    /// The part of `setup` that the player asked for.
    pub asked: Values,
    pub assumptions: Vec<Assumption>,
}

/// Gives builds that were read separately the same time, pace, spread and distance. Each keeps its
/// balance, since players compare those too. The error holds the index of the build that disagrees.
pub fn meet<T>(readings: &mut [&mut Reading<T>]) -> Result<(), (usize, MistakeKind)> {
    let own = || readings.iter().map(|reading| reading.setup.skirmish);
    // What was asked for one build beats what the others have by default.
    let at = agreed(readings, &AT)?.or(own().filter_map(|skirmish| skirmish.at).max());
    let pace = agreed(readings, &PACE)?
        .or(own().map(|skirmish| skirmish.pace).find(|&pace| pace == Pace::Game));
    let (spread, distance) = (
        agreed(readings, &SPREAD)?,
        agreed(readings, &DISTANCE)?.or(own().find_map(|skirmish| skirmish.distance)),
    );
    for skirmish in readings.iter_mut().map(|reading| &mut reading.setup.skirmish) {
        (skirmish.at, skirmish.distance) = (at, distance);
        (skirmish.pace, skirmish.spread) =
            (pace.unwrap_or_default(), spread.unwrap_or(skirmish.spread));
    }
    Ok(())
}

/// Returns the value that the builds ask for, if any does. Two different values are a mistake.
fn agreed<T, V: Value + PartialEq>(
    readings: &[&mut Reading<T>],
    option: &Param<V>,
) -> Result<Option<V>, (usize, MistakeKind)> {
    let mut asked = readings
        .iter()
        .enumerate()
        .filter_map(|(at, reading)| Some((at, reading.asked.get(option)?)));
    let first = asked.next().map(|(_, value)| value);
    match asked.find(|(_, other)| Some(other) != first.as_ref()) {
        Some((at, _)) => Err((at, MistakeKind::Unshared(option.any))),
        None => Ok(first),
    }
}

/// A text whose names are all resolved to units, but whose lines have no builders yet.
pub struct Draft {
    pub lines: Vec<line::Line<UnitId>>,
    pub amounts: Vec<Amount>,
    /// The options in the text itself.
    pub typed: options::Typed,
    /// The language in which to write a corrected text.
    pub language: Language,
}

impl<T> Reading<T> {
    pub fn with<U>(self, read: U) -> Reading<U> {
        let Self { setup, asked, assumptions, .. } = self;
        Reading { read, setup, asked, assumptions }
    }
}
