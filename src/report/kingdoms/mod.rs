//! Kingdoms results in words.

mod advice;
mod chart;
mod compare;
mod fault;
mod plan;
mod unit;

pub use advice::{advice, optimum};
pub use compare::{LETTERS, comparison};
pub use fault::explain;
pub use plan::plan;
pub use unit::unit;

use super::figures::{decimal, fixed};
use super::mistake::assumed;
use super::{Source, grouped, lookup, say};
use crate::kingdoms::{
    Assumption, Balance, Delay, Game, Mana, OptionName, Options, Plan, Rating, Tick, UnitId,
};
use crate::phrase::Language;

/// Where a build's settings came from, strongest first.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sources {
    pub asked: Options,
    pub server: Options,
    pub operator: Options,
}

/// One build's game, and the language to tell of it in.
#[derive(Clone, Copy)]
pub struct Voice<'a> {
    pub game: Game<'a>,
    pub language: Language,
    pub sources: Sources,
    pub assumptions: &'a [Assumption],
}

impl Voice<'_> {
    fn name(&self, unit: UnitId) -> &str {
        self.game.unit(unit).name(self.language)
    }

    fn names(&self, units: &[UnitId]) -> String {
        units.iter().map(|&unit| self.name(unit)).collect::<Vec<_>>().join(", ")
    }

    fn mana(&self, mana: Mana) -> String {
        grouped(self.language, mana.0)
    }

    fn rate(&self, mana: Mana) -> String {
        decimal(self.language, mana.0, 1)
    }

    fn seconds(&self, ticks: Tick) -> String {
        // A single tick would round to nothing.
        let decimals = if ticks == Tick(1) { 2 } else { 1 };
        say!(self.language, "seconds", seconds = fixed(self.language, ticks.seconds(), decimals))
    }

    /// The side and mana, and each other setting that is not the game's own.
    fn setup(&self) -> String {
        let (language, setup) = (self.language, self.game.setup);
        let delay = |delay: Delay| decimal(language, delay.ticks().seconds(), 2);
        let parts = [
            (OptionName::Side, Some(lookup(language, "choice", setup.side))),
            (
                OptionName::Mana,
                Some(say!(
                    language,
                    "setup-mana",
                    mana = grouped(language, setup.mana.get().into())
                )),
            ),
            (
                OptionName::Balance,
                (setup.balance != Balance::default())
                    .then(|| lookup(language, "choice", setup.balance)),
            ),
            (
                OptionName::Site,
                (setup.site != Rating::default()).then(|| {
                    say!(language, "setup-site", rating = decimal(language, setup.site.factor(), 1))
                }),
            ),
            (
                OptionName::Walk,
                (setup.walk != Delay::default())
                    .then(|| say!(language, "setup-walk", seconds = delay(setup.walk))),
            ),
            (
                OptionName::Rollout,
                (setup.rollout != Delay::default())
                    .then(|| say!(language, "setup-rollout", seconds = delay(setup.rollout))),
            ),
        ];
        let sourced = parts.into_iter().filter_map(|(name, text)| Some(self.sourced(name, text?)));
        sourced.collect::<Vec<_>>().join(" · ")
    }

    fn sourced(&self, name: OptionName, text: String) -> String {
        let value = |options: Options| options.pairs().into_iter().find(|&(each, _)| each == name);
        let is_from = |options| value(options) == value(self.game.setup.into());
        let source = match self.sources {
            Sources { asked, .. } if is_from(asked) => Source::Asked,
            Sources { server, .. } if is_from(server) => Source::Server,
            Sources { operator, .. } if is_from(operator) => Source::Operator,
            _ if name == OptionName::Mana => Source::Game,
            _ => return text,
        };
        source.tell(self.language, text)
    }

    /// The words that were not taken quite as typed.
    pub fn assumed(&self) -> Vec<String> {
        assumed(self.language, self.assumptions, |unit| self.name(unit))
    }

    /// What was assumed, and what does nothing.
    pub fn notes(&self, plan: &Plan) -> Vec<String> {
        [self.assumed(), plan::idle(*self, plan)].concat()
    }

    fn footnote(&self) -> String {
        let setup = self.game.setup;
        match (setup.walk == Delay::default(), setup.rollout == Delay::default()) {
            (true, true) => say!(self.language, "footnote-no-walking"),
            (true, false) => say!(self.language, "footnote-rollout-only"),
            (false, _) => say!(self.language, "footnote-walking"),
        }
    }
}
