//! What every report on a build needs: its player and settings, and the wording of its units and
//! figures.

use super::side_name;
use crate::command::Context;
use crate::games::kingdoms::engine::{
    Army, Assumption, BALANCE, DISTANCE, Distance, HELPING, Helping, MANA, Mana, NOUNS, Player,
    ROLLOUT, SIDE, SITE, SITES, Tick, UnitId, WALK,
};
use crate::games::kingdoms::words::{MESSAGES, say};
use crate::param::{AnyParam, MOD, ModChoice, Values};
use crate::phrase::{Amount, Case, Language};
use crate::report::figures::{decimal, fixed};
use crate::report::mistake::assumed;
use crate::report::{Source, grouped, shown};

/// The singular and plural endings of English names that do not just take an s. The first ending
/// that fits is used, so "Shaman" comes before "man".
const PLURALS: [(&str, &str); 12] = [
    ("Shaman", "Shamans"),
    ("man", "men"),
    ("Man", "Men"),
    ("Wolf", "Wolves"),
    ("py", "pies"),
    ("hy", "hies"),
    ("my", "mies"),
    ("ry", "ries"),
    ("ch", "ches"),
    ("ss", "sses"),
    ("us", "uses"),
    ("s", "s"),
];

/// The player and settings of one build, and the language to report on it in.
#[derive(Clone, Copy)]
pub struct PlanView<'a> {
    pub player: Player<'a>,
    pub language: Language,
    pub cx: &'a Context,
    /// The options that the request itself set, as opposed to defaults.
    pub asked: &'a Values,
    /// What was assumed in reading the text, such as a corrected spelling.
    pub assumptions: &'a [Assumption],
    /// What a comparison calls the build: its saved name, or else its letter.
    pub label: &'a str,
}

impl PlanView<'_> {
    pub(super) fn name(&self, unit: UnitId) -> &str {
        self.player.unit(unit).name(self.language)
    }

    pub(super) fn names(&self, units: &[UnitId]) -> String {
        units.iter().map(|&unit| self.name(unit)).collect::<Vec<_>>().join(", ")
    }

    /// Returns a unit's name in the singular, in the given grammatical case.
    pub(super) fn name_in(&self, case: Case, unit: UnitId) -> String {
        NOUNS.form(self.language, self.name(unit), case, Amount::One)
    }

    /// Names a type of unit in general. English uses the singular, "Archer", and Ukrainian the
    /// plural, «Лучники», unless the unit is one of a kind.
    pub(super) fn kind(&self, case: Case, unit: UnitId) -> String {
        let is_one = self.player.unit(unit).is_one_of_a_kind();
        let amount = if is_one { Amount::One } else { Amount::Plural };
        NOUNS.form(self.language, self.name(unit), case, amount)
    }

    /// Names the first three types, and says how many more there are.
    pub(super) fn some_kinds(&self, case: Case, units: &[UnitId]) -> String {
        let (named, rest) = units.split_at(units.len().min(3));
        let named = Vec::from_iter(named.iter().map(|&unit| self.kind(case, unit))).join(", ");
        match rest.len() {
            0 => named,
            count => say!(self.language, "unit-and-more", units = named, count = count),
        }
    }

    /// Returns the plural that stands without a number, such as "Archers".
    pub(super) fn plural(&self, case: Case, unit: UnitId) -> String {
        match self.language {
            Language::English => english_plural(self.name(unit)),
            Language::Ukrainian => self.kind(case, unit),
        }
    }

    /// A unit's name as it stands after `count`.
    pub(super) fn noun(&self, case: Case, unit: UnitId, count: usize) -> String {
        match self.language {
            Language::English if count != 1 => english_plural(self.name(unit)),
            language => NOUNS.form(language, self.name(unit), case, Amount::Count(count as u64)),
        }
    }

    /// Lists units with their counts, as in `8 Swordsmen, 1 Archer`.
    pub(super) fn list(&self, units: &[(UnitId, usize)]) -> String {
        self.list_in(Case::Nominative, units)
    }

    pub(super) fn list_in(&self, case: Case, units: &[(UnitId, usize)]) -> String {
        let entry = |&(unit, count): &(UnitId, usize)| match count {
            1 if self.player.unit(unit).is_one_of_a_kind() => self.name_in(case, unit),
            _ => format!("{count} {}", self.noun(case, unit, count)),
        };
        Vec::from_iter(units.iter().map(entry)).join(", ")
    }

    /// Lists an army of one or two types. For any other army, gives only the number of troops.
    pub(super) fn army(&self, case: Case, army: &Army) -> String {
        match army.units().len() {
            1 | 2 => self.list_in(case, army.units()),
            _ => say!(self.language, "timed-troops", count = army.size()),
        }
    }

    pub(super) fn mana(&self, mana: Mana) -> String {
        grouped(self.language, mana.0)
    }

    /// Formats an income or a drain, in mana a second, with up to one decimal.
    pub(super) fn rate(&self, mana: Mana) -> String {
        decimal(self.language, mana.0, 1)
    }

    /// A length of time: `9.9 s`, or `10:27` from a minute on.
    pub(super) fn seconds(&self, ticks: Tick) -> String {
        // The last tick before a minute counts as a minute, since it would round to `60.0 s`.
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
        // A single tick needs two decimals, or it would round to 0.0 s.
        let decimals = if ticks == Tick(1) { 2 } else { 1 };
        say!(self.language, "seconds", seconds = fixed(self.language, ticks.seconds(), decimals))
    }

    /// Joins [`Self::settings`] into one line, and says who chose each setting.
    pub(super) fn setup(&self) -> String {
        self.setup_as(|option, text| self.sourced(option, text))
    }

    /// Like [`Self::setup`], but does not say who chose the settings.
    pub(super) fn plain_setup(&self) -> String {
        self.setup_as(|_, text| text)
    }

    fn setup_as(&self, write: impl Fn(AnyParam, String) -> String) -> String {
        Vec::from_iter(self.settings().into_iter().map(|(option, text)| write(option, text)))
            .join(" · ")
    }

    /// Lists the defaults of the server or the operator that make this answer differ from the one
    /// with the game's own settings.
    pub(super) fn inherited(&self) -> Option<String> {
        let is_usual = |option| {
            option == SIDE.any
                || option == MANA.any && self.player.setup.mana == self.player.full_pool()
        };
        let is_default = |option: AnyParam| {
            self.cx.source(self.asked, option.id).is_some_and(|source| source != Source::Asked)
        };
        let settings = self
            .settings()
            .into_iter()
            .filter(|&(option, _)| is_default(option) && !is_usual(option));
        let settings = Vec::from_iter(settings.map(|(_, text)| text)).join(" · ");
        (!settings.is_empty()).then(|| say!(self.language, "setup-inherited", settings = settings))
    }

    /// Returns the settings worth showing, each with its text. The side and the starting mana are
    /// always there, and the others only if they differ from the game's own.
    pub(super) fn settings(&self) -> Vec<(AnyParam, String)> {
        let (language, values) = (self.language, self.player.values());
        let setting = |option: AnyParam| {
            let value = values.text(option.id)?;
            (option == MANA.any || option.default.is_some_and(|default| default() != value))
                .then_some(())?;
            let value = shown(language, &MESSAGES, option, value);
            let args = [("value", value.as_str())].into_iter().collect();
            Some((
                option,
                MESSAGES
                    .get(language, &format!("setup-{}", option.id), Some(&args))
                    .unwrap_or(value),
            ))
        };
        let side = (SIDE.any, side_name(language, self.player.side()));
        let of_mod = self
            .player
            .catalog
            .source
            .name()
            .map(|name| (MOD.any, say!(language, "setup-mod", value = name.as_str())));
        let others = [MANA.any, BALANCE.any, SITE.any, WALK.any, ROLLOUT.any]
            .into_iter()
            .filter_map(setting);
        [side].into_iter().chain(of_mod).chain(others).collect()
    }

    pub(super) fn mod_name(&self) -> Option<String> {
        let name = self.player.catalog.source.name()?.as_str();
        let source = self.cx.source(self.asked, MOD.any.id).unwrap_or(Source::Asked);
        Some(source.describe(self.language, say!(self.language, "setup-mod", value = name)))
    }

    /// Returns the options for the replay line. A distance or a mod that is off is given
    /// explicitly, so that a server's default cannot turn it on in a replay.
    pub fn pinned(&self) -> Values {
        let off = Values::default().with(&DISTANCE, Distance::NONE);
        let values = self.player.values().or(&off.with(&MOD, ModChoice::None));
        // `helping` and `sites` change only the advice, so they are added only if someone set them.
        let helping = Some(self.player.setup.skirmish.helping).filter(|&it| it == Helping::No);
        values.with(&HELPING, helping).with(&SITES, self.chosen().get(&SITES))
    }

    /// Returns the options that the request set, and for the rest the defaults of the server or the
    /// operator.
    pub fn chosen(&self) -> Values {
        self.asked.clone().or(&self.cx.defaults())
    }

    /// Adds to `text`, the wording of an option's value, who chose that value.
    pub(super) fn sourced(&self, option: AnyParam, text: String) -> String {
        // A chosen value may not be the one in use: the units in a build can imply another side
        // than the default one.
        let is_chosen = self.chosen().text(option.id) == self.player.values().text(option.id);
        match self.cx.source(self.asked, option.id).filter(|_| is_chosen) {
            Some(source) => source.describe(self.language, text),
            None if option == MANA.any => Source::Game.describe(self.language, text),
            None => text,
        }
    }

    /// Returns the notes on words that were not read exactly as typed, such as a misspelt name.
    pub fn assumed(&self) -> Vec<String> {
        assumed(self.language, self.assumptions, |unit| self.name(unit))
    }
}

/// Makes the plural of an English name. In a name with " of ", the part before that changes. A name
/// is left alone if that part does not end in a lower-case letter.
fn english_plural(name: &str) -> String {
    let (head, tail) = name.split_at(name.find(" of ").unwrap_or(name.len()));
    if !head.ends_with(char::is_lowercase) {
        return name.to_owned();
    }
    let plural =
        PLURALS.iter().find_map(|(one, many)| Some(head.strip_suffix(one)?.to_owned() + many));
    plural.unwrap_or_else(|| format!("{head}s")) + tail
}

/// Adds a count to a name unless it is 1: `Archer`, or `Archer ×5`.
pub(super) fn counted(name: &str, count: usize) -> String {
    if count == 1 { name.to_owned() } else { format!("{name} ×{count}") }
}
