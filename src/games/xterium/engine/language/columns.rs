//! A table with a row of names over a row of counts, as a combat report has.

use super::{Heading, Mistake, MistakeKind, Part, Piece, Reader, Role, Section};
use crate::phrase::{Number, Span};

pub struct Columns<'a> {
    before: &'a [Piece],
    names: &'a [Piece],
    counts: &'a [Piece],
    after: &'a [Piece],
}

impl<'a> Columns<'a> {
    pub fn find(text: &str, pieces: &'a [Piece]) -> Option<Self> {
        let split = |pieces: &'a [Piece], holds: &dyn Fn(&Piece) -> bool| {
            pieces.split_at(pieces.iter().take_while(|it| holds(it)).count())
        };
        let is_rule = |piece: &Piece| piece.is_punctuation() && !piece.is_line_break(text);
        let (before, rest) = split(pieces, &|it| !it.is_name());
        let (names, rest) =
            split(rest, &|piece| piece.is_name() || piece.part == Part::Unknown || is_rule(piece));
        let (gap, rest) = split(rest, &|it| it.is_punctuation() || it.is(Heading::Counts));
        let (counts, after) = split(rest, &|it| it.is_number() || is_rule(it));

        let has_label = gap.iter().any(|it| it.is(Heading::Counts));
        let mut named = names.iter().filter(|it| it.is_name());
        // A copied icon repeats a name, so there are columns only if two names differ.
        let has_columns = named.next().is_some_and(|first| named.any(|it| it.part != first.part));
        let is_bare_row = !gap.is_empty() && after.first().is_none_or(|it| it.is_line_break(text));
        let is_table =
            counts.iter().any(Piece::is_number) && (has_label || has_columns && is_bare_row);
        is_table.then_some(Self { before, names, counts, after })
    }
}

impl Reader<'_> {
    pub(super) fn columns(&mut self, table: &Columns) -> Result<(), Mistake> {
        self.reading.is_pasted = true;
        let is_heading = |piece: &Piece| {
            piece.section().is_some_and(Section::has_units)
                || [Heading::Side, Heading::Coordinates, Heading::Names]
                    .iter()
                    .any(|&heading| piece.is(heading))
        };
        self.expect(table.before, is_heading)?;
        self.expect(table.names, Piece::is_name)?;
        let names: Vec<_> = table.names.iter().filter(|it| it.is_name()).collect();
        let counts = self.cells(table.counts, names.len())?;
        for (name, count) in names.into_iter().zip(&counts) {
            self.add_once(name, count)?;
        }
        // Only the rows of weapons, shields and armour may follow.
        let figures = table.after.iter().position(|it| it.is(Heading::Figure));
        let (between, figures) = table.after.split_at(figures.unwrap_or(table.after.len()));
        if let Some(name) = table.after.iter().find(|it| it.is_name()) {
            return Err(Mistake::new(MistakeKind::TwoFleets, name.span));
        }
        self.expect(between, |_| false)?;
        self.expect(figures, |it| it.is(Heading::Figure) || it.is_number())
    }

    /// Returns one count for each column. Where tabs became spaces, `120 450` may be two counts.
    fn cells(&self, row: &[Piece], columns: usize) -> Result<Vec<Piece>, Mistake> {
        let whole: Vec<_> = row.iter().filter(|it| it.is_number()).cloned().collect();
        if let Some(minus) = row.iter().find(|it| it.part == Part::Dash) {
            return Err(Mistake::new(MistakeKind::Misplaced, minus.span));
        }
        let parts = whole.iter().flat_map(|cell| {
            let (start, typed) = (cell.span.start, cell.span.of(self.text));
            Span::chunks(typed).map(move |chunk| {
                let span = Span::from(start + chunk.start..start + chunk.end);
                Some(Piece { part: Part::Number(Number::parse(chunk.of(typed))?), span })
            })
        });
        let parts = parts.collect::<Option<Vec<_>>>().unwrap_or_default();
        let span = whole.iter().map(|it| it.span).reduce(Span::to).unwrap_or_default();
        let fitting = [whole, parts].into_iter().find(|cells| cells.len() == columns);
        fitting.ok_or(Mistake::new(MistakeKind::UnevenTable, span))
    }
}
