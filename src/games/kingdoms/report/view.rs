//! What every report on a build needs: its game, and the words for its figures.

use super::side_name;
use crate::command::Context;
use crate::games::kingdoms::engine::{
    AT, Assumption, DISTANCE, Delay, Distance, MANA, Mana, PLAN_OPTIONS, Player, SIDE, Tick, UnitId,
};
use crate::games::kingdoms::words::{MESSAGES, say};
use crate::param::{AnyParam, MOD, ModChoice, Values};
use crate::phrase::Language;
use crate::report::figures::{decimal, fixed};
use crate::report::mistake::assumed;
use crate::report::{Source, grouped, shown};

/// One build's game, and the language to tell of it in.
#[derive(Clone, Copy)]
pub struct PlanView<'a> {
    pub player: Player<'a>,
    pub language: Language,
    pub cx: &'a Context,
    pub asked: &'a Values,
    pub assumptions: &'a [Assumption],
}

impl PlanView<'_> {
    pub(super) fn name(&self, unit: UnitId) -> &str {
        self.player.unit(unit).name(self.language)
    }

    pub(super) fn names(&self, units: &[UnitId]) -> String {
        units.iter().map(|&unit| self.name(unit)).collect::<Vec<_>>().join(", ")
    }

    /// `Swordsman ×8, Archer`.
    pub(super) fn list(&self, units: &[(UnitId, usize)]) -> String {
        Vec::from_iter(units.iter().map(|&(unit, count)| counted(self.name(unit), count)))
            .join(", ")
    }

    pub(super) fn mana(&self, mana: Mana) -> String {
        grouped(self.language, mana.0)
    }

    pub(super) fn rate(&self, mana: Mana) -> String {
        decimal(self.language, mana.0, 1)
    }

    /// A length of time: `9.9 s`, or `10:27` from a minute on.
    pub(super) fn seconds(&self, ticks: Tick) -> String {
        // This one would round to `60.0 s`.
        if ticks.next() < Tick::MINUTE {
            return self.exact_seconds(ticks);
        }
        (ticks + Tick(Tick::SECOND.0 / 2)).clock()
    }

    /// Like [`Self::seconds`], but never rounded to a whole second, so that it can be typed back.
    pub(super) fn exact_seconds(&self, ticks: Tick) -> String {
        if ticks >= Tick::MINUTE && ticks.0.is_multiple_of(Tick::SECOND.0) {
            return ticks.clock();
        }
        // A single tick would round to nothing.
        let decimals = if ticks == Tick(1) { 2 } else { 1 };
        say!(self.language, "seconds", seconds = fixed(self.language, ticks.seconds(), decimals))
    }

    /// The side and mana, and each other setting that is not the game's own.
    pub(super) fn setup(&self) -> String {
        let (language, values) = (self.language, self.player.values());
        let is_notable = |it: &&AnyParam| {
            **it != MANA.any
                && **it != SIDE.any
                && **it != AT.any
                && **it != DISTANCE.any
                && **it != MOD.any
                && values.text(it.id) != it.default.map(|it| it()).as_deref()
        };
        let part = |option: &AnyParam| {
            let value = shown(language, &MESSAGES, *option, values.text(option.id)?);
            let args = [("value", value.as_str())].into_iter().collect();
            let text = MESSAGES.get(language, &format!("setup-{}", option.id), Some(&args));
            Some(self.sourced(*option, text.unwrap_or(value)))
        };
        let options = [MANA.any].iter().chain(PLAN_OPTIONS.iter().filter(is_notable));
        let side = self.sourced(SIDE.any, side_name(language, self.player.side()));
        Vec::from_iter([side].into_iter().chain(self.mod_name()).chain(options.filter_map(part)))
            .join(" · ")
    }

    pub(super) fn mod_name(&self) -> Option<String> {
        let name = self.player.catalog.source.name()?.as_str();
        let source = self.cx.source(self.asked, MOD.any.id).unwrap_or(Source::Asked);
        Some(source.describe(self.language, say!(self.language, "setup-mod", value = name)))
    }

    /// The options of a replay line. Those that are off have to override a server's too.
    pub fn pinned(&self) -> Values {
        let off = Values::default().with(&DISTANCE, Distance::default());
        self.player.values().or(&off.with(&MOD, ModChoice::None))
    }

    pub(super) fn sourced(&self, option: AnyParam, text: String) -> String {
        // The names in a build can settle on another side than the default one.
        let chosen = self.asked.clone().or(&self.cx.defaults());
        let is_chosen = chosen.text(option.id) == self.player.values().text(option.id);
        match self.cx.source(self.asked, option.id).filter(|_| is_chosen) {
            Some(source) => source.describe(self.language, text),
            None if option == MANA.any => Source::Game.describe(self.language, text),
            None => text,
        }
    }

    /// The words that were not taken quite as typed.
    pub fn assumed(&self) -> Vec<String> {
        assumed(self.language, self.assumptions, |unit| self.name(unit))
    }

    pub(super) fn footnote(&self) -> String {
        let setup = self.player.setup;
        match (setup.skirmish.walk == Delay::default(), setup.skirmish.rollout == Delay::default())
        {
            (true, true) => say!(self.language, "footnote-no-walking"),
            (true, false) => say!(self.language, "footnote-rollout-only"),
            (false, _) => say!(self.language, "footnote-walking"),
        }
    }
}

/// `Archer`, `Archer ×5`.
pub(super) fn counted(name: &str, count: usize) -> String {
    if count == 1 { name.to_owned() } else { format!("{name} ×{count}") }
}
