//! Fleets as text: a typed list, a pasted spy report, or a simulator's link.
//!
//! ```text
//! list  = { heading | entry | separator }
//! entry = [count] name [count] | id ("x" | ":") count | id
//! ```

mod heading;
mod link;
mod list;
mod mistake;
mod reader;
mod spy;

pub use heading::Heading;
pub use mistake::{MAX_CHARS, Mistake, MistakeKind};
pub use reader::Reading;

use super::{Catalog, Fleet, Kind, Side, UnitId};
use crate::phrase::{self, Language, Span};
use heading::{Part, Piece};
use reader::Reader;

fn check_length(text: &str) -> Result<(), Mistake> {
    phrase::check_length(text, MAX_CHARS, MistakeKind::TooLong)?;
    phrase::check_unfolded(text, MAX_CHARS, MistakeKind::TooLongUnfolded)
}

impl Catalog {
    pub fn read(&self, text: &str, side: Side) -> Result<Reading, Mistake> {
        check_length(text)?;
        self.read_as_typed(text, side).map_err(|mistake| {
            let retyped =
                matches!(mistake.kind, MistakeKind::Unknown(_)).then(|| phrase::other_layout(text));
            match retyped.filter(|retyped| self.read_as_typed(retyped, side).is_ok()) {
                Some(retyped) => mistake.map(|_| MistakeKind::Layout).with_fix(retyped),
                None => mistake,
            }
        })
    }

    fn read_as_typed(&self, text: &str, side: Side) -> Result<Reading, Mistake> {
        let mut reader = Reader { catalog: self, text, side, reading: Reading::default() };
        let rest = list::part_ids(self, &reader.links()?);
        let pieces = self.vocabulary.read(&rest);
        if !spy::is_report(&rest, &pieces) {
            reader.list(&rest, pieces)?;
        } else if !reader.reading.is_pasted {
            // A report's own link holds the same units again.
            reader.report(&pieces)?;
        }
        let whole = Span::from(0..text.len());
        match reader.reading {
            reading if reading.fleet.types() > 0 => Ok(reading),
            reading if reading.is_pasted => Err(Mistake::new(MistakeKind::NothingSeen, whole)),
            _ => Err(Mistake::new(MistakeKind::Empty, whole)),
        }
    }

    fn can_fight(&self, side: Side, unit: UnitId) -> bool {
        side == Side::Defender || self[unit].kind == Kind::Ship
    }

    /// A word that reads as `unit`: its name or, if another unit shares that, its id.
    fn word(&self, unit: UnitId, language: Language) -> String {
        let name = self[unit].name(language).to_lowercase();
        match &self.vocabulary.read(&name)[..] {
            [Piece { part: Part::Name(found), .. }] if found.best(|_| true) == [unit] => name,
            _ => self[unit].code.to_string(),
        }
    }

    /// The text that reads as `fleet`.
    pub fn print(&self, fleet: &Fleet, language: Language) -> String {
        let times = if language == Language::Ukrainian { 'х' } else { 'x' };
        let entry = |(unit, count)| format!("{} {times}{count}", self.word(unit, language));
        fleet.groups().map(entry).collect::<Vec<_>>().join(", ")
    }

    /// Ways to finish the last name of `text`.
    pub fn complete(&self, text: &str, side: Side, language: Language) -> Vec<String> {
        let begun = check_length(text).ok().and_then(|()| self.vocabulary.unfinished(text));
        let Some(begun) = begun else { return Vec::new() };
        let language = begun.language.unwrap_or(language);
        let units = begun.candidates.into_iter().filter(|&unit| self.can_fight(side, unit));
        units.map(|unit| format!("{}{}", begun.before, self.word(unit, language))).collect()
    }
}
