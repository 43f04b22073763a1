//! Whose fleet it is and where: coordinates, and the planet's or player's name before them.

use super::{Heading, Mistake, MistakeKind, Part, Piece, Role, Section};
use crate::phrase::Span;

/// Finds all coordinates, such as `[1:23:4]`.
pub fn coordinates(text: &str) -> Vec<Span> {
    let at = |(open, _): (usize, &str)| {
        let (inside, _) = text[open + 1..].split('[').next()?.split_once(']')?;
        let numbers = inside.split(':').map(|number| number.trim().parse::<u32>().ok());
        let is_place = numbers.collect::<Option<Vec<_>>>()?.len() == 3;
        is_place.then(|| Span::from(open..open + inside.len() + 2))
    };
    text.match_indices('[').filter_map(at).collect()
}

/// Overwrites all coordinates with a separator of the same length, so that their digits do not join
/// a count.
pub fn hide(text: &mut String, coordinates: &[Span]) {
    for &Span { start, end } in coordinates {
        text.replace_range(start..end, &format!("{:1$}", ";", end - start));
    }
}

/// Turns the separators that [`hide`] left into coordinates again, and drops the planet's or
/// player's name before each.
pub fn mark(text: &str, pieces: Vec<Piece>, coordinates: &[Span]) -> Result<Vec<Piece>, Mistake> {
    let mut marked: Vec<Piece> = Vec::with_capacity(pieces.len());
    for (at, piece) in pieces.iter().enumerate() {
        let Ok(place) = coordinates.binary_search_by_key(&piece.span.start, |span| span.start)
        else {
            marked.push(piece.clone());
            continue;
        };
        let opens = |earlier: &Piece| {
            earlier.is_line_break(text)
                || [Heading::Title, Heading::Side, Heading::Coordinates]
                    .iter()
                    .any(|&heading| earlier.is(heading))
        };
        let (before, words) =
            marked.split_at(marked.iter().rposition(opens).map_or(0, |at| at + 1));
        if is_name(before.last(), words, &pieces[at + 1..])? {
            marked.truncate(before.len());
        }
        marked.push(Piece { part: Part::Keyword(Heading::Coordinates), span: coordinates[place] });
    }
    Ok(marked)
}

/// Whether the `words` before coordinates are a planet's or player's name, and not a list of units.
/// A planet may be named after a ship, so an unclear case is a mistake.
fn is_name(opener: Option<&Piece>, words: &[Piece], after: &[Piece]) -> Result<bool, Mistake> {
    let (Some(first), Some(last)) = (words.first(), words.last()) else { return Ok(false) };
    let follows = |heading| opener.is_some_and(|it| it.is(heading));
    let (has_unit, has_number) =
        (words.iter().any(Piece::is_name), words.iter().any(Piece::is_number));
    let divides =
        |piece: &Piece| piece.part == Part::And || piece.section().is_some_and(Section::has_units);
    let next = after.iter().find(|it| !it.is_punctuation()).and_then(Piece::section);
    let is_divided = words.iter().any(divides) && (has_number || !follows(Heading::Title));
    let has_counts = words.iter().filter(|it| it.is_number()).count() > 1;
    if has_unit && (is_divided || has_counts || follows(Heading::Coordinates)) {
        return Ok(false);
    }
    if follows(Heading::Title) || next == Some(Section::Resources) {
        return Ok(true);
    }
    let is_announced = follows(Heading::Side) || next.is_some();
    match (has_unit, has_number) {
        (false, false) => Ok(true),
        (false, true) => Ok(is_announced),
        (true, false) if is_announced => Ok(true),
        _ if !after.iter().any(Piece::is_name) => Ok(false),
        _ => Err(Mistake::new(MistakeKind::NameOrUnit, first.span.to(last.span))),
    }
}

/// Refuses a second report, side, planet or round, whose units would be added to the first's.
pub fn check_single(pieces: &[Piece]) -> Result<(), Mistake> {
    let is_entry = |at: usize| {
        let next = pieces[at + 1..].iter().find(|it| !it.is_punctuation());
        next.is_some_and(Piece::is_number) || pieces[..at].last().is_some_and(Piece::is_number)
    };
    let last_name = pieces.iter().rposition(Piece::is_name);
    let (mut has_units, mut has_side, mut has_place) = (false, false, false);
    for (at, piece) in pieces.iter().enumerate() {
        let is_second = match piece.part {
            Part::Keyword(Heading::Title) => has_units && has_place,
            Part::Keyword(Heading::Side) => std::mem::replace(&mut has_side, true) || has_units,
            Part::Keyword(Heading::Later) => has_units && last_name > Some(at),
            Part::Keyword(Heading::Coordinates) => {
                std::mem::replace(&mut has_place, true) && has_units
            }
            _ => false,
        };
        if is_second {
            return Err(Mistake::new(MistakeKind::TwoFleets, piece.span));
        }
        has_units = has_units
            || piece.section().is_some_and(Section::has_units)
            || piece.is_name() && is_entry(at);
    }
    Ok(())
}
