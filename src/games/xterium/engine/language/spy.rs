//! A spy report, section by section. Its line breaks may have been lost.

use super::entry::entries;
use super::{Heading, Mistake, MistakeKind, Part, Piece, Reader, Role, Section};
use crate::games::xterium::engine::{Kind, Side};
use crate::phrase::{CountMistake, Fit};

/// Splits a report into its sections, each with the pieces under its heading.
fn sections(pieces: &[Piece]) -> Result<Vec<(Section, &[Piece])>, Mistake> {
    let mut sections = Vec::new();
    let (mut current, mut start) = (Section::Header, 0);
    let mut seen = Vec::new();
    for (at, piece) in pieces.iter().enumerate() {
        let Some(section) = piece.section() else { continue };
        if section.has_units() {
            // "Defence" may be a word in the name of some building or research.
            let next = pieces[at + 1..].iter().find(|it| !it.is_punctuation());
            if current > Section::Defence && !next.is_some_and(Piece::is_name) {
                continue;
            }
            if seen.contains(&section) {
                return Err(Mistake::new(MistakeKind::TwoFleets, piece.span));
            }
            seen.push(section);
        }
        sections.push((current, &pieces[start..at]));
        (current, start) = (section, at + 1);
    }
    sections.push((current, &pieces[start..]));
    Ok(sections)
}

impl Reader<'_> {
    pub(super) fn spy_report(&mut self, pieces: &[Piece]) -> Result<(), Mistake> {
        self.reading.is_pasted = true;
        let sections = sections(pieces)?;
        let shows = |wanted| sections.iter().any(|&(section, _)| section == wanted);
        let has_headings = shows(Section::Ships) || shows(Section::Defence);
        let has_title =
            pieces.iter().any(|it| it.is(Heading::Title) || it.is(Heading::Coordinates));
        // If the report has a simulator link, its units were already read from that.
        for &(section, pieces) in if self.has_link { &[][..] } else { &sections } {
            match section {
                Section::Ships | Section::Defence => self.units(pieces)?,
                Section::Header if !has_headings || !has_title => self.units(after_date(pieces))?,
                Section::Resources if !has_headings => self.units(pieces)?,
                _ => self.strays(pieces, section)?,
            }
        }

        // A section was not seen if it has `???` or an unknown word in the place of its units.
        let is_unseen = sections.iter().any(|&(section, pieces)| {
            let says =
                |piece: &Piece| piece.part == Part::Unknown || piece.span.of(self.text) == "?";
            section.has_units() && pieces.iter().any(says) && !pieces.iter().any(Piece::is_number)
        });
        let (catalog, reading) = (self.catalog, &mut self.reading);
        let has_defence =
            reading.fleet.groups().any(|(unit, _)| catalog[unit].kind == Kind::Defence);
        let is_defender = self.side == Side::Defender;
        reading.lacks_defence =
            is_defender && (is_unseen || !has_defence && !shows(Section::Defence));
        reading.is_empty_planet = shows(Section::Ships) && shows(Section::Defence);
        Ok(())
    }

    fn units(&mut self, pieces: &[Piece]) -> Result<(), Mistake> {
        // The game puts no count first and no comma between units, so someone typed these.
        let first = pieces.iter().find(|it| !it.is_punctuation());
        let is_typed = |piece: &Piece| piece.part == Part::And || piece.is(Heading::Coordinates);
        if first.is_some_and(Piece::is_number) || pieces.iter().any(is_typed) {
            return self.list(pieces);
        }
        entries(self.text, pieces).iter().try_for_each(|entry| self.entry(entry))
    }

    /// Handles a section in which no units belong. Any that it has are listed as skipped, and are
    /// not counted.
    fn strays(&mut self, pieces: &[Piece], section: Section) -> Result<(), Mistake> {
        // Among buildings and research, a word that only resembles a unit's name is not that unit.
        let is_unit = |piece: &Piece| match &piece.part {
            Part::Name(found) => found.fit() <= Fit::Inflected,
            _ => false,
        };
        for entry in entries(self.text, pieces) {
            let Some(unit) = entry.label.iter().find(|it| is_unit(it)) else {
                if matches!(section, Section::Resources | Section::Research)
                    && entry.count.is_some()
                {
                    self.leave_out(&entry);
                }
                continue;
            };
            if section != Section::Header && entry.label.iter().any(|it| it.part == Part::And) {
                return Err(Mistake::new(MistakeKind::Misplaced, unit.span));
            }
            // A building's name may begin with a unit's name, so there the last word has to be one.
            if section != Section::Buildings && section != Section::Footer
                || entry.label.last().is_some_and(is_unit)
            {
                self.leave_out(&entry);
            }
        }
        Ok(())
    }
}

/// Returns the part of a header after its title, coordinates and date, from the first unit or count
/// on.
fn after_date(header: &[Piece]) -> &[Piece] {
    let Some(first) = header.iter().position(Piece::is_name) else { return &[] };
    let ends_title = |&at: &usize| match &header[at].part {
        Part::Number(number) => {
            number.whole() == Err(CountMistake::NotWhole)
                || matches!(&header[..at], [.., hour, colon] if hour.is_number() && colon.part == Part::Colon)
        }
        part => matches!(part, Part::Keyword(Heading::Title | Heading::Coordinates)),
    };
    let start = (0..first).rfind(ends_title).map_or(0, |at| at + 1);
    &header[if header[start..first].iter().any(Piece::is_number) { start } else { first }..]
}
