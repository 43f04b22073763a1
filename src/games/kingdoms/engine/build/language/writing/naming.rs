//! Which unit a name means on a side, and how to write a unit so that it reads back.

use crate::games::kingdoms::engine::build::player::Player;
use crate::games::kingdoms::engine::units::{NOUNS, UnitId};
use crate::phrase::{Amount, Case, Fit, Found, Language, Names};

/// The letters at the start of an id that tell its side, such as `ara`.
const PREFIX: usize = 3;

impl Player<'_> {
    /// The side's units that `typed` may mean. More than one is an ambiguity.
    pub(crate) fn meanings(self, typed: &str, found: &Found<UnitId>) -> Vec<UnitId> {
        let mut units = found.best(|unit| self.has(unit));
        if units.len() < 2 || self.catalog.is_retail() {
            return units;
        }
        // An id beats a name, and a unit's own name an alias or its name in the other balance.
        let (mut ids, mut names) = (Names::default(), Names::default());
        for &unit in &units {
            ids.add_id(&self.unit(unit).code, unit);
            names.add(&self.unit(unit).english, unit);
        }
        let own = [ids, names]
            .into_iter()
            .find_map(|it| it.find(typed).filter(|it| it.fit() <= Fit::Inflected));
        units = own.map_or(units, |own| own.best(|_| true));
        if self.are_namesakes(&units) {
            let prefix = |unit| self.unit(unit).code.chars().take(PREFIX);
            let rank =
                |&it: &UnitId| (prefix(it).eq(prefix(self.monarch())), self.unit(it).is_from_mod);
            let best = units.iter().map(rank).max();
            units.retain(|unit| Some(rank(unit)) == best);
        }
        units
    }

    pub(crate) fn are_namesakes(self, units: &[UnitId]) -> bool {
        units.windows(2).all(|pair| self.unit(pair[0]).is_namesake(self.unit(pair[1])))
    }

    /// What to type for a unit: its name, or its id where the name would read as something else.
    pub fn spelling(self, unit: UnitId, language: Language) -> String {
        let name = self.unit(unit).name(language).to_lowercase();
        let reads_back = || {
            // A count or an ordinal may follow it.
            !self.catalog.vocabulary.is_continued_by_number(&name)
                && self.catalog.mod_in(&name).is_none()
                && !name.ends_with(char::is_numeric)
                && self
                    .catalog
                    .whole_name(&name)
                    .is_some_and(|it| self.meanings(&name, &it) == [unit])
        };
        if self.catalog.is_retail() || reads_back() { name } else { self.unit(unit).code.clone() }
    }

    /// What to type after `help`. Ukrainian wants the dative, as in «допомога казармам».
    pub fn spelling_after_help(self, unit: UnitId, language: Language) -> String {
        let name = self.unit(unit).name(language);
        match self.catalog.is_retail() {
            true => NOUNS.form(language, name, Case::Dative, Amount::One).to_lowercase(),
            false => self.spelling(unit, language),
        }
    }
}
