//! A fleet as a typed list: `cruiser x500 / 2.5kk light fighters, 207:40`.

use super::{Mistake, MistakeKind, Part, Piece, Reader};
use crate::games::xterium::engine::{Catalog, Fleet, UnitId};
use crate::phrase::{self, CountMistake, Expect, Found, Item, Language, Lean, Number, Span};

const MOST_SUGGESTED: usize = 3;

type Entry = Item<(Found<UnitId>, Span)>;

/// Puts a semicolon before each id of `204:500 206:300`, or `500 206` would read as one number.
pub fn part_ids(catalog: &Catalog, text: &str) -> String {
    let opens_with_id = |rest: &str| {
        let (code, after) = rest.split_at_checked(3)?;
        let count = after.trim_start().strip_prefix([':', '=', 'x', 'X', 'х', '×', '*'])?;
        count.trim_start().chars().next().filter(char::is_ascii_digit)?;
        catalog.by_code(code.parse().ok()?)
    };
    let part = |(at, c): (usize, char)| {
        let follows_number = text[..at].ends_with(|c: char| c.is_ascii_digit());
        let is_border =
            follows_number && " ,".contains(c) && opens_with_id(&text[at + 1..]).is_some();
        if is_border { ';' } else { c }
    };
    text.char_indices().map(part).collect()
}

impl Reader<'_> {
    /// `text` is what the pieces were read from.
    pub(super) fn list(&mut self, text: &str, pieces: Vec<Piece>) -> Result<(), Mistake> {
        if let Some(unknown) = pieces.iter().find(|piece| piece.part == Part::Unknown) {
            return Err(self.unknown(unknown.span));
        }
        let pieces = join_lines(text, pieces);
        let counts_lead = phrase::counts_lead(&pieces);
        let ends_entry =
            |piece: &Piece| matches!(piece.part, Part::And | Part::Break | Part::Keyword(_));
        for stretch in pieces.split(ends_entry) {
            let entries = phrase::pair(self.text, self.entries(stretch)?, counts_lead);
            for ((found, span), count) in entries.map_err(|mistake| self.count_mistake(mistake))? {
                let excess = count.filter(|&(count, _)| count > Fleet::MOST);
                self.add(
                    &found,
                    excess.map_or(span, |(_, typed)| typed),
                    count.map(|(count, _)| count),
                )?;
            }
        }
        Ok(())
    }

    fn entries(&self, stretch: &[Piece]) -> Result<Vec<Entry>, Mistake> {
        let has_names = stretch.iter().any(|piece| matches!(piece.part, Part::Name(_)));
        let mut entries = Vec::new();
        for (at, piece) in stretch.iter().enumerate() {
            let (span, after) = (piece.span, &stretch[at + 1..]);
            let thing = |found| Item::Thing((found, span), Expect::Any);
            match &piece.part {
                Part::Name(found) => entries.push(thing(found.clone())),
                Part::Number(number) => {
                    let is_free = !matches!(entries.last(), Some(Item::Thing(..)));
                    let is_id = is_free
                        && number.lean == Lean::Neither
                        && (!has_names || has_own_count(after));
                    entries.push(match self.by_id(span).filter(|_| is_id) {
                        Some(unit) => thing(Found::exactly(unit)),
                        None if is_id && has_own_count(after) => {
                            return Err(Mistake::new(MistakeKind::UnknownId, span));
                        }
                        None => Item::Count(number.clone(), span),
                    });
                }
                &Part::SoundsLike(number) => {
                    return Err(CountMistake::SoundsLike(number)
                        .at(self.text, span)
                        .map(MistakeKind::Count));
                }
                Part::Dash if !self.is_minus(span) => {}
                Part::Colon | Part::Open | Part::Close => {}
                _ => return Err(Mistake::new(MistakeKind::Misplaced, span)),
            }
        }
        Ok(entries)
    }

    fn by_id(&self, span: Span) -> Option<UnitId> {
        self.catalog.by_code(span.of(self.text).parse().ok()?)
    }

    /// The dash of `cruiser -5`, but not of `cruiser - 5` or `cruiser-5`.
    fn is_minus(&self, dash: Span) -> bool {
        let (before, after) = (Span::from(0..dash.start), Span::from(dash.end..self.text.len()));
        after.of(self.text).starts_with(|c: char| c.is_ascii_digit())
            && !before.of(self.text).ends_with(char::is_alphanumeric)
    }

    fn count_mistake(&self, mistake: phrase::Mistake<CountMistake>) -> Mistake {
        let halves = mistake.span.of(self.text).split_once(' ').filter(|(code, count)| {
            let is_id = code.parse().is_ok_and(|code| self.catalog.by_code(code).is_some());
            mistake.kind == CountMistake::Stray && is_id && Number::parse(count).is_some()
        });
        match halves {
            Some((code, count)) => Mistake::new(MistakeKind::IdOrCount, mistake.span)
                .replacing(self.text, &format!("{code} x{count}")),
            None => mistake.map(MistakeKind::Count),
        }
    }

    fn unknown(&self, span: Span) -> Mistake {
        let typed = span.of(self.text);
        if typed.contains('%') {
            return Mistake::new(MistakeKind::BonusInFleet, span);
        }
        let mut nearest = self.catalog.vocabulary.names.nearest(typed);
        nearest.truncate(if typed.chars().count() > 1 { MOST_SUGGESTED } else { 0 });
        let likely = nearest.first().map(|&unit| self.catalog.word(unit, Language::of(typed)));
        let fix = likely.map(|word| span.replace(self.text, &word));
        Mistake::new(MistakeKind::Unknown(nearest), span).with_fix(fix)
    }
}

/// Whether `x500` or `:500` comes next.
fn has_own_count(after: &[Piece]) -> bool {
    match (after.first().map(|piece| &piece.part), after.get(1).map(|piece| &piece.part)) {
        (Some(Part::Number(number)), _) => number.lean == Lean::Back,
        (Some(Part::Colon), Some(Part::Number(_))) => true,
        _ => false,
    }
}

/// Copied from the game, a unit is its name, often twice, and then its count on a line of its own.
fn join_lines(text: &str, pieces: Vec<Piece>) -> Vec<Piece> {
    let is_line =
        |piece: &Piece| piece.part == Part::Break && piece.span.of(text).trim().is_empty();
    let mut joined: Vec<Piece> = Vec::with_capacity(pieces.len());
    for (at, piece) in pieces.iter().enumerate() {
        // Each stretch of empty lines is looked across only from its ends.
        if is_line(piece) {
            joined.push(piece.clone());
            continue;
        }
        let last = joined.iter().rposition(|piece| !is_line(piece));
        if let Some(last) = last.filter(|&last| matches!(joined[last].part, Part::Name(_))) {
            let next = pieces[at + 1..].iter().find(|piece| !is_line(piece));
            let is_counted = next.is_some_and(|next| matches!(next.part, Part::Number(_)));
            match piece.part {
                // It ends an abbreviation, not an entry.
                Part::Break if piece.span.of(text) == "." => continue,
                Part::Number(_) if pieces.get(at + 1).is_none_or(is_line) => {
                    joined.truncate(last + 1)
                }
                _ if piece.part == joined[last].part && is_counted => joined.truncate(last),
                _ => {}
            }
        }
        joined.push(piece.clone());
    }
    joined
}
