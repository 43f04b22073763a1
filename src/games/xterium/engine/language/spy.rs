//! A pasted spy report: each name with the number after it, among much that does not fight.

use super::{Heading, Mistake, MistakeKind, Part, Piece, Reader};
use crate::phrase::{Fit, Span};

/// Whether it has a report's headings or a planet's coordinates, such as `[1:23:4]`.
pub fn is_report(text: &str, pieces: &[Piece]) -> bool {
    pieces.iter().any(|piece| piece.part == Part::Keyword(Heading::Report))
        || coordinates(text).is_some()
}

/// Where the first coordinates end.
fn coordinates(text: &str) -> Option<usize> {
    text.match_indices('[').find_map(|(open, _)| {
        let (inside, _) = text[open + 1..].split('[').next()?.split_once(']')?;
        let numbers = inside.split(':').map(|number| number.trim().parse::<u32>().ok());
        let is_place = numbers.collect::<Option<Vec<_>>>()?.len() == 3;
        is_place.then_some(open + inside.len() + 2)
    })
}

impl Reader<'_> {
    pub(super) fn report(&mut self, pieces: &[Piece]) -> Result<(), Mistake> {
        self.reading.is_pasted = true;
        // A planet may be named like a ship, so a heading counts for nothing up to its coordinates.
        let opens_with_heading =
            pieces.first().is_some_and(|it| it.part == Part::Keyword(Heading::Report));
        let start = coordinates(self.text).filter(|_| opens_with_heading).unwrap_or(0);
        let mut heading = None;
        let mut label: Vec<&Piece> = Vec::new();
        for piece in pieces.iter().filter(|piece| piece.span.start >= start) {
            match &piece.part {
                &Part::Keyword(next) => {
                    self.skip(&label, heading);
                    (heading, label) = (Some(next), Vec::new());
                }
                Part::Number(number) => {
                    let count = number.whole();
                    match name(&label, heading) {
                        Some(Piece { part: Part::Name(found), span }) if count != Ok(0) => {
                            let count = count.map_err(|mistake| {
                                mistake.at(self.text, piece.span).map(MistakeKind::Count)
                            })?;
                            self.add(found, *span, Some(count))?;
                        }
                        Some(_) => {}
                        None => self.skip(&label, heading),
                    }
                    label.clear();
                }
                Part::Name(_) | Part::Unknown => label.push(piece),
                _ => {}
            }
        }
        self.skip(&label, heading);
        Ok(())
    }

    /// Notes words that are left out although they stand among the units or name one.
    fn skip(&mut self, label: &[&Piece], heading: Option<Heading>) {
        let has_name = label.iter().any(|piece| matches!(piece.part, Part::Name(_)));
        if let (Some(first), Some(last)) = (label.first(), label.last())
            && heading.map_or(has_name, |heading| heading == Heading::Units)
        {
            self.reading.skipped.push(once(first.span.to(last.span), self.text));
        }
    }
}

/// The unit that the words before a number name. An icon may have repeated the name.
fn name<'a>(label: &[&'a Piece], heading: Option<Heading>) -> Option<&'a Piece> {
    let (&last, before) = label.split_last()?;
    let Part::Name(found) = &last.part else { return None };
    // Among buildings and research, a name that is merely close is something else.
    let is_close_enough = heading != Some(Heading::Report) || found.fit() <= Fit::Inflected;
    (is_close_enough && before.iter().all(|piece| piece.part == last.part)).then_some(last)
}

/// The words of `span`, without an icon's repetition of them.
fn once(span: Span, text: &str) -> String {
    let words: Vec<_> = span.of(text).split_whitespace().collect();
    let (first, second) = words.split_at(words.len() / 2);
    if first == second { first.join(" ") } else { words.join(" ") }
}
