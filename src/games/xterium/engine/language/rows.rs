//! Brings a name and its count together when a line break, a bar or an arrow stands between them.

use super::{Heading, Part, Piece, Role};
use crate::phrase::Lean;

pub fn join(text: &str, pieces: &[Piece]) -> Vec<Piece> {
    join_lines(text, join_cells(text, pieces))
}

/// Whether the piece is a bar or an arrow, which may separate the cells of a row.
pub fn is_cell_border(text: &str, piece: &Piece) -> bool {
    let is_border = |c| matches!(c, '|' | '>' | '←'..='⇿' | '➔'..='➾' | '⟰'..='⟿');
    piece.part == Part::Break && piece.span.of(text).contains(is_border)
}

fn is_thing(piece: &Piece) -> bool {
    piece.is_name() || piece.is(Heading::Missile)
}

/// Removes the border in `Cruiser | 210`, or in `210 | Cruiser` if the text opens with a count.
fn join_cells(text: &str, pieces: &[Piece]) -> Vec<Piece> {
    let mut words = pieces.iter().enumerate().filter(|(_, it)| is_thing(it) || it.is_number());
    let first = words.next().filter(|(_, it)| it.is_number());
    let counts_lead = first.is_some();
    let opens_with_cell =
        first.and_then(|(at, _)| pieces.get(at + 1)).is_some_and(|it| is_cell_border(text, it));
    let ends_in_cell = words.next_back().is_some_and(|(at, last)| {
        last.is_number() && pieces[..at].last().is_some_and(|it| is_cell_border(text, it))
    });
    let ends_cell = |at: usize| {
        pieces.get(at).is_none_or(|piece| {
            matches!(piece.part, Part::Break | Part::And) || ends_in_cell && is_thing(piece)
        })
    };
    let joins = |at: usize| match (pieces[..at].last(), pieces.get(at + 1)) {
        (Some(before), Some(after)) if counts_lead => {
            let is_alone =
                pieces[..at - 1].last().is_none_or(|it| !is_thing(it) && !it.is_number());
            before.is_number() && is_thing(after) && (is_alone || opens_with_cell)
        }
        (Some(before), Some(after)) => is_thing(before) && after.is_number() && ends_cell(at + 2),
        _ => false,
    };
    let kept = pieces
        .iter()
        .enumerate()
        .filter(|&(at, piece)| !(is_cell_border(text, piece) && joins(at)));
    kept.map(|(_, piece)| piece.clone()).collect()
}

/// Removes the line breaks and repeated names within an entry. Copied from the game, a unit is its
/// name, often twice, and then its count on a line of its own.
fn join_lines(text: &str, pieces: Vec<Piece>) -> Vec<Piece> {
    let is_line = |piece: &Piece| piece.is_line_break(text);
    let mut joined: Vec<Piece> = Vec::with_capacity(pieces.len());
    for (at, piece) in pieces.iter().enumerate() {
        // Skipping the searches below for a line break keeps many empty lines from being slow.
        if is_line(piece) {
            joined.push(piece.clone());
            continue;
        }
        let last = joined.iter().rposition(|piece| !is_line(piece));
        if let Some(last) = last.filter(|&last| is_thing(&joined[last])) {
            let next = pieces[at + 1..].iter().find(|piece| !is_line(piece));
            let is_counted = next.is_some_and(
                |next| matches!(&next.part, Part::Number(number) if number.lean != Lean::Back),
            );
            match piece.part {
                // A dot after a name ends an abbreviation, not an entry.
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
