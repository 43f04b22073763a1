//! Fleets as text: a list, a table, a spy report, the fleet page, or a simulator's link.
//!
//! Decoration, links and coordinates are taken out first. The rest has one layout, with its reader.
//!
//! ```text
//! side  = list { "ally" list }
//! list  = { bonus | heading | entry | group | separator }
//! entry = [count] name [count] | id ("x" | ":") count | id
//! group = count "(" list ")" | "(" list ")" count
//! ```

mod allies;
mod bonus;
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
mod planet;
mod reader;
mod rows;
mod spy;

pub use heading::Heading;
pub use mistake::{MAX_CHARS, MAX_GROUPS, MAX_PLAYERS, Mistake, MistakeKind};
pub use reader::Reading;

use super::{Catalog, Fleet, Kind, Side, UnitId};
use crate::phrase::{self, Language, Span};
use heading::{Part, Piece, Role, Section};
use layout::Layout;
use mistake::check_length;
use reader::Reader;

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
        reader.bonuses(&mut rest)?;
        let coordinates = header::coordinates(&rest);
        header::hide(&mut rest, &coordinates);
        let rest = list::part_ids(self, &rest);
        let pieces = header::mark(text, self.vocabulary.read(&rest), &coordinates)?;
        let mut pieces = reader.research(pieces)?;
        header::check_single(&pieces)?;
        reader.reading.is_pasted |= header::drop_bonuses(text, &mut pieces);
        reader.resources(&pieces)?;
        let is_said_empty = pieces.extract_if(.., |it| it.is(Heading::Nothing)).count() > 0;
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
            reading if reading.has_satellites => {
                Err(Mistake::new(MistakeKind::SatellitesAttack, whole))
            }
            reading if side == Side::Defender && (is_said_empty || reading.is_empty_planet) => {
                Ok(reading)
            }
            // Too few probes show the resources alone, and so may the link of an empty planet.
            reading if side == Side::Defender && reading.resources != [None; 3] => Ok(Reading {
                lacks_defence: reading.lacks_defence || !reading.shows_levels,
                ..reading
            }),
            reading if reading.is_pasted => Err(Mistake::new(MistakeKind::NothingSeen, whole)),
            _ => Err(Mistake::new(MistakeKind::Empty, whole)),
        }
    }

    /// The one unit that `text` names.
    pub fn read_unit(&self, text: &str) -> Result<(UnitId, Reading), Mistake> {
        let reading = self.read(text, Side::Defender)?;
        match Vec::from_iter(reading.fleet.groups())[..] {
            [(unit, _)] => Ok((unit, reading)),
            _ => Err(Mistake::new(MistakeKind::NotOneUnit, Span::default())),
        }
    }

    fn can_fight(&self, side: Side, unit: UnitId) -> bool {
        side == Side::Defender || self[unit].kind == Kind::Ship
    }

    /// A word that reads as `unit`: its name or, if another unit shares that, its id.
    pub fn word(&self, unit: UnitId, language: Language) -> String {
        let name = self[unit].name(language).to_lowercase();
        match &self.vocabulary.read(&name)[..] {
            [Piece { part: Part::Name(found), .. }] if found.best(|_| true) == [unit] => name,
            _ => self[unit].code.to_string(),
        }
    }

    /// The text that reads as `fleet`.
    pub fn print(&self, fleet: &Fleet, language: Language) -> String {
        let times = if language == Language::Ukrainian { 'х' } else { 'x' };
        if fleet.types() == 0 {
            return if language == Language::Ukrainian { "нічого" } else { "nothing" }.to_owned();
        }
        let entry = |(unit, count)| format!("{} {times}{count}", self.word(unit, language));
        fleet.groups().map(entry).collect::<Vec<_>>().join(", ")
    }

    /// Ways to finish the last name of `text`.
    pub fn complete(&self, text: &str, side: Side, language: Language) -> Vec<String> {
        let begun = check_length(text).ok().and_then(|()| self.vocabulary.unfinished(text));
        let Some(begun) = begun else { return Vec::new() };
        let language = begun.language.unwrap_or(language);
        let units = begun
            .candidates
            .into_iter()
            .filter(|&it| side == Side::Defender || self[it].can_attack());
        units.map(|unit| format!("{}{}", begun.before, self.word(unit, language))).collect()
    }
}
