//! What a report shows beside its units: resources and research, as labels with their figures.

use super::{Heading, Mistake, MistakeKind, Part, Piece, Reader, Role, Section, bonus};
use crate::games::xterium::engine::{Amount, Percent, Tech};
use crate::param::Value;
use crate::phrase::{Assumption, CountMistake, Number, Span, nearest};

const RESOURCES: [[&str; 3]; 3] = [
    ["metal", "метал", "металл"],
    ["crystal", "кристал", "кристалл"],
    ["deuterium", "дейтерій", "дейтерий"],
];
/// How alike, from 0 to 1, a word has to be to one of those names to be taken for it. This allows
/// one slip in four letters.
const ALIKE: f64 = 0.7;

/// A piece that is a figure if it is a [`Part::Number`], and otherwise a label.
type Cell = Piece;

fn is_label(piece: &Piece) -> bool {
    matches!(piece.part, Part::Keyword(Heading::Resource(_) | Heading::Level(_) | Heading::Other))
}

fn is_gap(piece: &Piece) -> bool {
    piece.is_punctuation() || matches!(piece.part, Part::And | Part::Open | Part::Close)
}

impl Reader<'_> {
    /// Takes an unknown word beside a figure for the resource that it nearly spells, and notes that.
    pub(super) fn correct_resources(&mut self, pieces: &mut [Piece]) {
        for at in 0..pieces.len() {
            let Some(typed) = pieces[at]
                .span
                .of(self.text)
                .split_whitespace()
                .next_back()
                .filter(|_| pieces[at].part == Part::Unknown)
            else {
                continue;
            };
            let beside =
                [pieces[at + 1..].iter().find(|it| !it.is_punctuation()), pieces[..at].last()]
                    .into_iter()
                    .flatten();
            let has_figure = beside.into_iter().any(Piece::is_number);
            let names = RESOURCES
                .iter()
                .enumerate()
                .flat_map(|(place, names)| names.iter().map(move |&name| (name, (place, name))));
            if let Some((place, meant)) = nearest(typed, names, ALIKE).filter(|_| has_figure) {
                self.reading.assumptions.push(Assumption::Word { typed: typed.to_owned(), meant });
                pieces[at].part = Part::Keyword(Heading::Resource(place));
            }
        }
    }

    /// Records the resources and the research, skips a debris field, and returns the other pieces.
    pub(super) fn planet(&mut self, pieces: &[Piece]) -> Result<Vec<Piece>, Mistake> {
        let (mut rest, mut section) = (Vec::with_capacity(pieces.len()), Section::Header);
        let mut at = 0;
        while let Some(piece) = pieces.get(at) {
            section = piece.section().unwrap_or(section);
            let is_heading =
                matches!(piece.section(), Some(Section::Resources | Section::Research));
            // Among the buildings, "Metal" is the start of "Metal Mine".
            let is_mine = section == Section::Buildings
                && !matches!(piece.part, Part::Keyword(Heading::Level(_)));
            let is_inside = matches!(section, Section::Resources | Section::Research)
                && self.cell(piece, section).is_some();
            if piece.is(Heading::Debris) {
                at += 1 + debris_length(&pieces[at + 1..]);
                rest.push(Piece { part: Part::Break, ..piece.clone() });
            } else if is_heading
                || !is_mine && is_label(piece)
                || is_inside && !starts_entry(&pieces[at..])
            {
                let lead = if is_heading { None } else { self.leading_figure(&mut rest, piece) };
                let start = at + usize::from(is_heading);
                let length = self.stretch_length(&pieces[start..], section, lead.is_some());
                let cells = lead.iter().chain(&pieces[start..start + length]);
                let cells = Vec::from_iter(cells.filter_map(|it| self.cell(it, section)));
                let has_resource = cells
                    .iter()
                    .any(|cell| matches!(cell.part, Part::Keyword(Heading::Resource(_))));
                self.cells_of(&cells, is_heading && section == Section::Resources)?;
                let is_first = has_resource && section == Section::Header;
                let mark = if is_first {
                    Part::Keyword(Heading::Section(Section::Resources))
                } else {
                    Part::Break
                };
                rest.push(if is_heading {
                    piece.clone()
                } else {
                    Piece { part: mark, ..piece.clone() }
                });
                at = start + length;
            } else {
                rest.push(piece.clone());
                at += 1;
            }
        }
        Ok(rest)
    }

    /// Returns `piece` as a label or a figure, if it is one. Under Research, `Armour` and `Laser`
    /// are labels too.
    fn cell(&self, piece: &Piece, section: Section) -> Option<Cell> {
        let typed = piece.span.of(self.text);
        let part = match (&piece.part, bonus::tech(typed).filter(|_| section == Section::Research))
        {
            (_, Some(tech)) => Part::Keyword(Heading::Level(tech)),
            (Part::Unknown, _) if typed == "%" => return None,
            (Part::Unknown | Part::Keyword(Heading::Figure), _) => Part::Unknown,
            (part, _) if is_label(piece) || piece.is_number() => part.clone(),
            _ => return None,
        };
        Some(Cell { part, span: piece.span })
    }

    /// Takes a figure that stands before its label, as in `600k metal`, off the end of `before`.
    fn leading_figure(&self, before: &mut Vec<Piece>, label: &Piece) -> Option<Piece> {
        let is_free = before.iter().nth_back(1).is_none_or(|piece| {
            matches!(piece.part, Part::And | Part::Break)
                || piece.is_number()
                || piece.is(Heading::Coordinates)
        });
        before.pop_if(|it| is_free && it.is_number() && is_label(label))
    }

    /// Counts the pieces at the start that are labels, figures or gaps between them. A spare number
    /// at their end is left for the unit after it.
    fn stretch_length(&self, pieces: &[Piece], section: Section, has_lead: bool) -> usize {
        let is_open = matches!(section, Section::Header | Section::Resources | Section::Research);
        let belongs = |piece: &&Piece| match self.cell(piece, section) {
            Some(cell) => is_open || cell.part != Part::Unknown,
            None => is_gap(piece) || piece.span.of(self.text) == "%",
        };
        let length = pieces.iter().take_while(belongs).count();
        let mut cells = pieces[..length].iter().filter(|it| !is_gap(it));
        let figures_lead = has_lead || cells.clone().next().is_some_and(Piece::is_number);
        let is_spare = figures_lead || cells.nth_back(1).is_some_and(Piece::is_number);
        length - usize::from(length > 0 && is_spare && starts_entry(&pieces[length - 1..]))
    }

    /// Pairs labels with figures and records them. They may alternate, with either first, or stand
    /// in two rows.
    fn cells_of(&mut self, cells: &[Cell], is_after_heading: bool) -> Result<(), Mistake> {
        let mut runs = Vec::from_iter(cells.chunk_by(|a, b| a.is_number() == b.is_number()));
        // Three bare figures under Resources are metal, crystal and deuterium, whose icons were
        // lost in copying.
        if is_after_heading
            && let Some(figures @ [first, _, _]) = runs.first()
            && first.is_number()
        {
            for (place, figure) in figures.iter().enumerate() {
                self.labelled(
                    &Cell { part: Part::Keyword(Heading::Resource(place)), span: figure.span },
                    figure,
                )?;
            }
            runs.remove(0);
        }
        let figures_lead = runs.first().is_some_and(|it| it[0].is_number());
        for pair in runs.chunks(2) {
            let (labels, figures) = match (pair, figures_lead) {
                (&[figures, labels], true) | (&[labels, figures], false) => (labels, figures),
                ([figures], true) => {
                    return Err(Mistake::new(
                        MistakeKind::Count(CountMistake::Stray),
                        figures[0].span,
                    ));
                }
                _ => continue,
            };
            // If several words stand beside one figure, as when an icon repeats a name, the nearest
            // is its label.
            let labels = match (figures.len(), figures_lead) {
                (1, true) => &labels[..1],
                (1, false) => &labels[labels.len() - 1..],
                _ => labels,
            };
            if labels.len() != figures.len() {
                return Err(Mistake::new(
                    MistakeKind::UnevenTable,
                    figures[0].span.to(figures[figures.len() - 1].span),
                ));
            }
            labels
                .iter()
                .zip(figures)
                .try_for_each(|(label, figure)| self.labelled(label, figure))?;
        }
        Ok(())
    }

    /// Records one figure as what its label names, or as skipped if the label is unknown.
    fn labelled(&mut self, label: &Cell, Cell { part, span }: &Cell) -> Result<(), Mistake> {
        let (Part::Number(number), typed) = (part, span.of(self.text)) else { return Ok(()) };
        let is_percent = self.text[span.end..].trim_start_matches(' ').starts_with('%');
        match label.part {
            Part::Keyword(Heading::Level(tech)) if is_percent => {
                let percent =
                    Percent::parse(typed).or(Err(Mistake::new(MistakeKind::BadBonus, *span)))?;
                self.research(tech, percent, *span)
            }
            Part::Keyword(Heading::Level(tech)) => self.level(tech, number, *span),
            Part::Keyword(Heading::Resource(_)) if is_percent => {
                Err(Mistake::new(MistakeKind::Misplaced, *span))
            }
            Part::Keyword(Heading::Resource(place)) => self.resource(place, number, *span),
            Part::Keyword(_) => Ok(()),
            _ => {
                let words = label.span.of(self.text).trim_start_matches(['%', ' ']);
                self.reading.skipped.push(format!("{words} {typed}"));
                Ok(())
            }
        }
    }

    pub(super) fn resource(
        &mut self,
        place: usize,
        number: &Number,
        span: Span,
    ) -> Result<(), Mistake> {
        let whole = number.amount().map_or_else(|| number.whole(), |amount| Ok(amount as u64));
        let amount = Amount::new(
            whole.map_err(|mistake| mistake.at(self.text, span).map(MistakeKind::Count))?,
        );
        let amount = amount.ok_or(Mistake::new(MistakeKind::TooLarge, span))?;
        let is_first = *self.reading.resources[place].get_or_insert(amount) == amount;
        // A report's own link has given the resources already, and its amounts are kept.
        if is_first || self.has_link {
            Ok(())
        } else {
            Err(Mistake::new(MistakeKind::TwoFleets, span))
        }
    }

    pub(super) fn level(&mut self, tech: Tech, level: &Number, span: Span) -> Result<(), Mistake> {
        let level =
            level.whole().map_err(|mistake| mistake.at(self.text, span).map(MistakeKind::Count))?;
        self.research(
            tech,
            tech.at_level(level).ok_or(Mistake::new(MistakeKind::TooLarge, span))?,
            span,
        )
    }

    fn research(&mut self, tech: Tech, percent: Percent, span: Span) -> Result<(), Mistake> {
        let is_first = self.reading.research.set(tech, percent);
        if is_first { Ok(()) } else { Err(Mistake::new(MistakeKind::TwoFleets, span)) }
    }
}

/// Whether the pieces start with a count and a name, as in `20 cruisers`.
fn starts_entry(pieces: &[Piece]) -> bool {
    matches!(pieces, [count, name, ..] if count.is_number() && name.is_name())
}

/// Counts the pieces that the metal and crystal of a debris field take up.
fn debris_length(pieces: &[Piece]) -> usize {
    let (mut seen, mut figures) = ([false; 2], 0);
    let belongs = |&at: &usize| match pieces[at].part {
        Part::Keyword(Heading::Resource(place @ 0..=1)) => {
            !std::mem::replace(&mut seen[place], true)
        }
        Part::Number(_) => {
            figures += 1;
            figures <= 2 && (figures == 1 || !starts_entry(&pieces[at..]))
        }
        _ => is_gap(&pieces[at]),
    };
    (0..pieces.len()).take_while(belongs).count()
}
