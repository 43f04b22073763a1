//! What every report on a build needs: its game, and the words for its figures.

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

/// The endings of English names that do not just take an s. The first that fits counts.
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

/// One build's game, and the language to tell of it in.
#[derive(Clone, Copy)]
pub struct PlanView<'a> {
    pub player: Player<'a>,
    pub language: Language,
    pub cx: &'a Context,
    pub asked: &'a Values,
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

    /// The name of one unit.
    pub(super) fn name_in(&self, case: Case, unit: UnitId) -> String {
        NOUNS.form(self.language, self.name(unit), case, Amount::One)
    }

    /// A type of unit in general: "Archer", but in the plural «Лучники».
    pub(super) fn kind(&self, case: Case, unit: UnitId) -> String {
        let is_one = self.player.unit(unit).is_one_of_a_kind();
        let amount = if is_one { Amount::One } else { Amount::Plural };
        NOUNS.form(self.language, self.name(unit), case, amount)
    }

    /// The first few types, and how many more there are.
    pub(super) fn some_kinds(&self, case: Case, units: &[UnitId]) -> String {
        let (named, rest) = units.split_at(units.len().min(3));
        let named = Vec::from_iter(named.iter().map(|&unit| self.kind(case, unit))).join(", ");
        match rest.len() {
            0 => named,
            count => say!(self.language, "unit-and-more", units = named, count = count),
        }
    }

    /// "Archers", with no number before it.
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

    /// `8 Swordsmen, 1 Archer`.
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

    /// Its units, or only their number where there are many types.
    pub(super) fn army(&self, case: Case, army: &Army) -> String {
        match army.units().len() {
            1 | 2 => self.list_in(case, army.units()),
            _ => say!(self.language, "timed-troops", count = army.size()),
        }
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

    /// The side and mana, and each other setting that is not the game's own, with who chose it.
    pub(super) fn setup(&self) -> String {
        self.setup_as(|option, text| self.sourced(option, text))
    }

    /// The same without who chose it.
    pub(super) fn plain_setup(&self) -> String {
        self.setup_as(|_, text| text)
    }

    fn setup_as(&self, write: impl Fn(AnyParam, String) -> String) -> String {
        Vec::from_iter(self.settings().into_iter().map(|(option, text)| write(option, text)))
            .join(" · ")
    }

    /// The defaults of the server or the operator that make this answer differ from the game's.
    pub(super) fn inherited(&self) -> Option<String> {
        let is_usual = |option| {
            option == SIDE.any
                || option == MANA.any && self.player.setup.mana == self.player.full_pool()
        };
        let is_default = |option: AnyParam| {
            self.cx.source(self.asked, option.id).is_some_and(|it| it != Source::Asked)
        };
        let settings = self.settings().into_iter().filter(|it| is_default(it.0) && !is_usual(it.0));
        let settings = Vec::from_iter(settings.map(|(_, text)| text)).join(" · ");
        (!settings.is_empty()).then(|| say!(self.language, "setup-inherited", settings = settings))
    }

    pub(super) fn settings(&self) -> Vec<(AnyParam, String)> {
        let (language, values) = (self.language, self.player.values());
        let setting = |option: AnyParam| {
            let value = values.text(option.id)?;
            (option == MANA.any || option.default.is_some_and(|it| it() != value)).then_some(())?;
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
            .map(|it| (MOD.any, say!(language, "setup-mod", value = it.as_str())));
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

    /// The options of a replay line. Those that are off have to override a server's too.
    pub fn pinned(&self) -> Values {
        let off = Values::default().with(&DISTANCE, Distance::NONE);
        let values = self.player.values().or(&off.with(&MOD, ModChoice::None));
        // These two change only the advice.
        let helping = Some(self.player.setup.skirmish.helping).filter(|&it| it == Helping::No);
        values.with(&HELPING, helping).with(&SITES, self.chosen().get(&SITES))
    }

    /// What anyone has chosen.
    pub fn chosen(&self) -> Values {
        self.asked.clone().or(&self.cx.defaults())
    }

    pub(super) fn sourced(&self, option: AnyParam, text: String) -> String {
        // The names in a build can settle on another side than the default one.
        let is_chosen = self.chosen().text(option.id) == self.player.values().text(option.id);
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
}

fn english_plural(name: &str) -> String {
    let (head, tail) = name.split_at(name.find(" of ").unwrap_or(name.len()));
    if !head.ends_with(char::is_lowercase) {
        return name.to_owned();
    }
    let plural =
        PLURALS.iter().find_map(|(one, many)| Some(head.strip_suffix(one)?.to_owned() + many));
    plural.unwrap_or_else(|| format!("{head}s")) + tail
}

/// `Archer`, `Archer ×5`.
pub(super) fn counted(name: &str, count: usize) -> String {
    if count == 1 { name.to_owned() } else { format!("{name} ×{count}") }
}
