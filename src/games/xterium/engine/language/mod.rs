//! Fleets as text: a list, a table, a spy report, the fleet page, or a simulator's link.
//!
//! Decoration, links and coordinates are taken out first. The rest has one layout, with its reader.
//!
//! ```text
//! list  = { heading | entry | group | separator }
//! entry = [count] name [count] | id ("x" | ":") count | id
//! group = count "(" list ")" | "(" list ")" count
//! ```

mod columns;
mod entry;
mod group;
mod header;
mod heading;
mod layout;
mod link;
mod list;
mod mistake;
mod page;
mod reader;
mod rows;
mod spy;

pub use heading::Heading;
pub use mistake::{MAX_CHARS, Mistake, MistakeKind};
pub use reader::Reading;

use super::{Catalog, Fleet, Kind, Side, UnitId};
use crate::phrase::{self, Language, Span};
use heading::{Part, Piece, Role, Section};
use layout::Layout;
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
        let text = &phrase::undecorate(text).text;
        let mut reader = Reader { catalog: self, text, side, reading: Reading::default() };
        let mut rest = reader.links()?;
        let has_link = reader.reading.is_pasted;
        let coordinates = header::coordinates(&rest);
        header::hide(&mut rest, &coordinates);
        let rest = list::part_ids(self, &rest);
        let mut pieces = header::mark(text, self.vocabulary.read(&rest), &coordinates)?;
        header::check_single(&pieces)?;
        reader.reading.is_pasted |= header::drop_bonuses(text, &mut pieces);
        match Layout::of(text, &pieces) {
            Layout::List => reader.list(&pieces)?,
            Layout::Columns(table) => reader.columns(&table)?,
            Layout::SpyReport => reader.spy_report(&pieces, has_link)?,
            Layout::FleetPage => reader.fleet_page(&pieces)?,
        }
        let whole = Span::from(0..text.len());
        match reader.reading {
            reading if reading.fleet.types() > 0 => Ok(reading),
            Reading { skipped, .. } if !skipped.is_empty() => {
                Err(Mistake::new(MistakeKind::NothingKnown(skipped), whole))
            }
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
