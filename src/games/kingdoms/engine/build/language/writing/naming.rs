//! Which unit a name means on a side, and how to write a unit so that it reads back.

use crate::games::kingdoms::engine::build::player::Player;
use crate::games::kingdoms::engine::units::{NOUNS, UnitId};
use crate::phrase::{Amount, Case, Fit, Found, Language, Names};

/// How many letters at the start of a unit's id tell its side, as `ara` does in `aralode`.
const PREFIX: usize = 3;

impl Player<'_> {
    /// Returns the side's units that `typed` may mean. If there are several, the name is ambiguous.
    pub(crate) fn meanings(self, typed: &str, found: &Found<UnitId>) -> Vec<UnitId> {
        let mut units = found.best(|unit| self.has(unit));
        if units.len() < 2 || self.catalog.is_retail() {
            return units;
        }
        // An id beats a name. A unit's own name beats an alias, or its name in the other balance.
        let (mut ids, mut names) = (Names::default(), Names::default());
        for &unit in &units {
            ids.add_id(&self.unit(unit).code, unit);
            names.add(&self.unit(unit).english, unit);
        }
        let own = [ids, names]
            .into_iter()
            .find_map(|table| table.find(typed).filter(|hit| hit.fit() <= Fit::Inflected));
        units = own.map_or(units, |own| own.best(|_| true));
        if self.are_namesakes(&units) {
            // Among units of one name, prefer those whose id starts as the monarch's does, and then
            // those that the mod brings.
            let prefix = |unit| self.unit(unit).code.chars().take(PREFIX);
            let rank = |&unit: &UnitId| {
                (prefix(unit).eq(prefix(self.monarch())), self.unit(unit).is_from_mod)
            };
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
            // A count or an ordinal may follow the name, and must not run into it.
            !self.catalog.vocabulary.is_continued_by_number(&name)
                && self.catalog.mod_in(&name).is_none()
                && !name.ends_with(char::is_numeric)
                && self
                    .catalog
                    .whole_name(&name)
                    .is_some_and(|found| self.meanings(&name, &found) == [unit])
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
