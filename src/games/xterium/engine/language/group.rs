//! Brackets with a count: `(cruiser, battleship) x200`, `3 x (lf 100 + hf 20)`.

use super::{Mistake, MistakeKind, Part, Piece, Role};
use crate::phrase::Lean;

/// A part of a list, and the count that multiplies it.
pub struct Group<'a> {
    pub pieces: &'a [Piece],
    pub count: Option<&'a Piece>,
}

/// Splits a list at the brackets that have a count. The parts between them become groups without
/// one.
pub fn groups(pieces: &[Piece]) -> Result<Vec<Group<'_>>, Mistake> {
    let mut groups = Vec::new();
    let (mut start, mut open) = (0, None);
    for (at, piece) in pieces.iter().enumerate() {
        match (&piece.part, open) {
            (Part::Open, Some(_)) => return Err(Mistake::new(MistakeKind::Misplaced, piece.span)),
            (Part::Open, None) => open = Some(at),
            (Part::Close, Some(first)) => {
                open = None;
                let inside = &pieces[first + 1..at];
                let (before, count, end) =
                    match (leading(&pieces[start..first]), trailing(&pieces[at + 1..])) {
                        (Some(count), _) => (first - 1, count, at + 1),
                        (_, Some((count, length))) => (first, count, at + 1 + length),
                        _ => continue,
                    };
                groups.push(Group { pieces: &pieces[start..before], count: None });
                groups.push(Group { pieces: inside, count: Some(count) });
                start = end;
            }
            _ => {}
        }
    }
    groups.push(Group { pieces: &pieces[start..], count: None });
    Ok(groups)
}

/// Returns the count that `before` ends with, unless it belongs to a name before it.
fn leading(before: &[Piece]) -> Option<&Piece> {
    let (last, rest) = before.split_last().filter(|(last, _)| last.is_number())?;
    let owner = rest.iter().rfind(|it| !matches!(it.part, Part::Colon | Part::Dash));
    owner.is_none_or(|it| !it.is_name() && !it.is_number()).then_some(last)
}

/// Returns the count that `after` starts with and how many pieces it takes, unless it belongs to
/// the name after it.
fn trailing(after: &[Piece]) -> Option<(&Piece, usize)> {
    let at = usize::from(matches!(after.first()?.part, Part::Colon | Part::Dash));
    let count = after.get(at)?;
    let Part::Number(number) = &count.part else { return None };
    let is_minus = after[0].part == Part::Dash && after[0].span.end == count.span.start;
    let is_free = number.lean == Lean::Back || !after.get(at + 1).is_some_and(Piece::is_name);
    (is_free && !is_minus).then_some((count, at + 1))
}
