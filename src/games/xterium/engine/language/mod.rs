//! Fleets as text: a typed list, a pasted spy report, or a simulator's link.
//!
//! ```text
//! list  = { heading | entry | separator }
//! entry = [count] name [count] | id ("x" | ":") count | id
//! ```

mod link;
mod list;
mod spy;

use super::{Catalog, Fleet, Kind, Side, UnitId};
use crate::phrase::{self, Assumption, CountMistake, Found, Glossary, Language, Span};

/// All that a slash command's option can hold, since spy reports are long.
pub const MAX_CHARS: usize = 6_000;

pub type Mistake = phrase::Mistake<MistakeKind>;
type Part = phrase::Part<UnitId, Heading>;
type Piece = phrase::Piece<UnitId, Heading>;

#[derive(Clone, Debug, PartialEq)]
pub enum MistakeKind {
    Empty,
    /// A spy report or a link that shows nothing that fights.
    NothingSeen,
    /// With the number of characters.
    TooLong(usize),
    /// Its characters stand for too many letters.
    TooLongUnfolded,
    /// With the nearest names.
    Unknown(Vec<UnitId>),
    /// Typed with the other keyboard layout on.
    Layout,
    Ambiguous(Vec<UnitId>),
    UnknownId,
    Count(CountMistake),
    /// `204 500`: an id and its count, or one number.
    IdOrCount,
    Misplaced,
    BonusInFleet,
    TooMany(UnitId),
    DefenceAttacks(UnitId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    /// Over ships or defence.
    Units,
    /// Any other heading of a spy report.
    Report,
}

impl Heading {
    pub(super) fn glossary() -> Glossary<Self> {
        Glossary::embedded(include_str!("../data/keywords.txt"), |role| match role {
            "units" => Some(Self::Units),
            "report" => Some(Self::Report),
            _ => None,
        })
    }
}

/// A fleet, and what the reply has to say about how it was read.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub fleet: Fleet,
    pub assumptions: Vec<Assumption<UnitId>>,
    /// It came from a report or a link, whose resources and research are not used.
    pub is_pasted: bool,
    /// A report's entries that may be units, but none that we know.
    pub skipped: Vec<String>,
}

/// Gathers the entries of one text.
struct Reader<'a> {
    catalog: &'a Catalog,
    text: &'a str,
    side: Side,
    reading: Reading,
}

impl Reader<'_> {
    /// Without a count it is one unit.
    fn add(
        &mut self,
        found: &Found<UnitId>,
        span: Span,
        count: Option<u64>,
    ) -> Result<(), Mistake> {
        let can_fight = |unit| self.catalog.can_fight(self.side, unit);
        let equals = found.best(|_| true);
        let unit = match (
            &equals[..],
            &found.best(|unit| equals.contains(&unit) && can_fight(unit))[..],
        ) {
            (_, &[unit]) => unit,
            (&[unit, ..], []) => return Err(Mistake::new(MistakeKind::DefenceAttacks(unit), span)),
            (_, several) => {
                return Err(Mistake::new(MistakeKind::Ambiguous(several.to_vec()), span));
            }
        };
        let (notes, lacks_count) = (&mut self.reading.assumptions, found.plural && count.is_none());
        Assumption::note(notes, span.of(self.text), found.fit(), unit, lacks_count);
        let added = self.reading.fleet.add(unit, count.unwrap_or(1));
        added.ok_or(Mistake::new(MistakeKind::TooMany(unit), span))
    }
}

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
