//! A fleet as a typed list: `cruiser x500 / 2.5kk light fighters, 207:40`.

use super::group::{Group, groups};
use super::{Heading, Mistake, MistakeKind, Part, Piece, Reader, Role, rows};
use crate::games::xterium::engine::{Catalog, Fleet, UnitId};
use crate::phrase::{self, CountMistake, Expect, Found, Item, Lean, Number, Span};

/// A count, or a name with its span. A missile's name has no unit, since missiles do not fight.
type Entry = Item<(Option<Found<UnitId>>, Span)>;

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

/// How a whole list is written: whether its counts come before their names, and whether it has
/// names at all or only ids.
#[derive(Clone, Copy)]
struct Style {
    counts_lead: bool,
    has_names: bool,
}

impl Reader<'_> {
    pub(super) fn list(&mut self, pieces: &[Piece]) -> Result<(), Mistake> {
        if let Some(unknown) = pieces.iter().find(|piece| piece.part == Part::Unknown) {
            return Err(self.unknown(unknown.span));
        }
        check_labels(pieces)?;
        let pieces = rows::join(self.text, pieces);
        self.check_sums(&pieces)?;
        let has_names = pieces.iter().any(Piece::is_name);
        let style = Style { counts_lead: phrase::counts_lead(&pieces), has_names };
        for Group { pieces, count } in groups(&pieces)? {
            let times = count.map(|count| self.count(count)).transpose()?;
            for stretch in pieces.split(ends_entry) {
                self.stretch(stretch, style, times)?;
            }
        }
        Ok(())
    }

    /// Reads the entries between two separators. `times` is the count of the brackets around them.
    fn stretch(
        &mut self,
        pieces: &[Piece],
        style: Style,
        times: Option<u64>,
    ) -> Result<(), Mistake> {
        let entries =
            phrase::pair_from(0, self.text, self.items(pieces, style)?, style.counts_lead);
        for ((found, span), count) in entries.map_err(|mistake| self.count_mistake(mistake))? {
            let Some(found) = found else {
                self.reading.has_missiles = true;
                continue;
            };
            let excess = count.filter(|&(count, _)| count > Fleet::MAX);
            let count = count.map(|(count, _)| count.saturating_mul(times.unwrap_or(1)));
            self.add(&found, excess.map_or(span, |(_, typed)| typed), count.or(times))?;
        }
        Ok(())
    }

    /// Refuses a last number as in `204:500 + 215` or `206 | 210`. It may be a count, although a
    /// unit has that id.
    fn check_sums(&self, pieces: &[Piece]) -> Result<(), Mistake> {
        for (at, pair) in pieces.windows(2).enumerate() {
            let is_sign =
                pair[0].span.of(self.text) == "+" || rows::is_cell_border(self.text, &pair[0]);
            if is_sign && pair[1].is_number() && pieces.get(at + 2).is_none_or(ends_entry) {
                return Err(Mistake::new(MistakeKind::Count(CountMistake::Stray), pair[1].span));
            }
        }
        Ok(())
    }

    /// Turns pieces into names and counts, and decides which numbers are units' ids.
    fn items(&self, stretch: &[Piece], style: Style) -> Result<Vec<Entry>, Mistake> {
        let mut items = Vec::new();
        for (at, piece) in stretch.iter().enumerate() {
            let (span, after) = (piece.span, &stretch[at + 1..]);
            let thing = |found| Item::Thing((found, span), Expect::Any);
            match &piece.part {
                Part::Name(found) => items.push(thing(Some(found.clone()))),
                Part::Keyword(Heading::Missile) => items.push(thing(None)),
                Part::Number(number) => {
                    let is_free = !matches!(items.last(), Some(Item::Thing(..)));
                    // The star of `cruiser * 30 gauss` may be a bullet.
                    if !is_free
                        && span.of(self.text).starts_with("* ")
                        && matches!(after, [it] if it.is_name())
                    {
                        return Err(Mistake::new(
                            MistakeKind::Count(CountMistake::Ambiguous),
                            span,
                        ));
                    }
                    let is_id = is_free
                        && number.lean == Lean::Neither
                        && (!style.has_names || has_own_count(after));
                    items.push(match self.by_id(span).filter(|_| is_id) {
                        Some(unit) => thing(Some(Found::exactly(unit))),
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
                Part::Keyword(Heading::Figure) => {
                    return Err(Mistake::new(MistakeKind::BonusInFleet, span));
                }
                Part::Dash if !self.is_minus(piece) => {}
                Part::Colon | Part::Open | Part::Close => {}
                _ => return Err(Mistake::new(MistakeKind::Misplaced, span)),
            }
        }
        Ok(items)
    }

    fn by_id(&self, span: Span) -> Option<UnitId> {
        self.catalog.by_code(span.of(self.text).parse().ok()?)
    }

    /// Converts a mistake in a count. For a stray `204 500`, it suggests `204 x500`.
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
}

/// Refuses a label as in `Colony 2: cruiser 500`, which is as likely a planet's name as a ship's.
fn check_labels(pieces: &[Piece]) -> Result<(), Mistake> {
    for at in (0..pieces.len()).filter(|&at| pieces[at].part == Part::Colon) {
        let label = pieces[..at].iter().rev().take(2).find(|it| !it.is_number());
        if let (Some(label), Some(next)) = (label.filter(|it| it.is_name()), pieces.get(at + 1))
            && next.is_name()
        {
            return Err(Mistake::new(MistakeKind::NameOrUnit, label.span.to(pieces[at].span)));
        }
    }
    Ok(())
}

fn ends_entry(piece: &Piece) -> bool {
    use Heading::{Coordinates, Counts, Names, Section, Side, Title};
    matches!(
        piece.part,
        Part::And
            | Part::Break
            | Part::Keyword(Title | Section(_) | Coordinates | Side | Names | Counts)
    )
}

/// Whether `x500` or `:500` comes next.
fn has_own_count(after: &[Piece]) -> bool {
    match (after.first().map(|piece| &piece.part), after.get(1).map(|piece| &piece.part)) {
        (Some(Part::Number(number)), _) => number.lean == Lean::Back,
        (Some(Part::Colon), Some(Part::Number(_))) => true,
        _ => false,
    }
}
