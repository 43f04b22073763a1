//! Adds what the layout of a text says to its pieces: its lines, its commas and its table cells.

use super::{LineStart, Part, Piece, Span, Written};

/// Starts each line with a [`Part::Line`], and drops the separators at both ends of the line.
/// `typed` is the text with its decoration, so that a line of nothing but decoration does not count
/// as an empty line.
pub fn with_layout<N: Clone, K: Clone>(
    typed: &str,
    mut pieces: &[Piece<N, K>],
) -> Vec<Piece<N, K>> {
    let is_content =
        |piece: &Piece<N, K>| !matches!(piece.part, Part::Break | Part::Dash | Part::And);
    let (mut laid_out, mut start, mut follows_empty_line) =
        (Vec::with_capacity(pieces.len() + 1), 0, false);
    for line in typed.split_inclusive('\n') {
        let own;
        (own, pieces) =
            pieces.split_at(pieces.partition_point(|piece| piece.span.start < start + line.len()));
        if let Some((first, last)) =
            own.iter().position(is_content).zip(own.iter().rposition(is_content))
        {
            let lead = Span::from(start..own[first].span.start).of(typed);
            let is_listed =
                lead.starts_with("* ") || !lead.is_empty() && !lead.starts_with(['*', '_', '#']);
            laid_out.push(Piece {
                part: Part::Line(LineStart { is_listed, follows_empty_line }),
                span: Span::from(start..start),
            });
            add_line(typed, &own[first..=last], &mut laid_out);
            follows_empty_line = false;
        }
        follows_empty_line |= line.trim().is_empty();
        start += line.len();
    }
    laid_out
}

/// Adds the pieces of one line, and marks its commas as [`Part::Comma`]. A number in the table cell
/// after a name, as in `Archer | 5`, becomes that name's count.
fn add_line<N: Clone, K: Clone>(
    typed: &str,
    line: &[Piece<N, K>],
    laid_out: &mut Vec<Piece<N, K>>,
) {
    for (at, piece) in line.iter().enumerate() {
        let mut piece = piece.clone();
        if let Part::Number(number) = &mut piece.part
            && line.get(at + 1).is_none_or(|next| matches!(next.part, Part::Break))
        {
            let has_bar = line[..at].last().is_some_and(|bar| bar.span.of(typed) == "|");
            if let [.., name @ Piece { part: Part::Name(_), .. }]
            | [.., Piece { part: Part::At, .. }, name] = &line[..at - usize::from(has_bar)]
                && (has_bar || Span::from(name.span.end..piece.span.start).of(typed).contains('\t'))
            {
                laid_out.pop_if(|_| has_bar);
                number.written = Written::AsCount;
            }
        } else if piece.span.of(typed) == "," {
            piece.part = Part::Comma;
        }
        laid_out.push(piece);
    }
}
