//! Recognises how a build is laid out, and rewrites it into the pieces that the grammar knows.
//!
//! Headings, table rows and the lists of our own replies are found here, line by line.

use crate::games::kingdoms::engine::build::language::mistake::{Mistake, MistakeKind};
use crate::games::kingdoms::engine::units::{Keyword, Kind, Part, Piece, Roster, UnitId};
use crate::phrase::Span;

/// One line of the text.
struct Row<'a> {
    span: Span,
    /// All its pieces, with the line break.
    pieces: &'a [Piece],
    /// Its pieces without the bullets and separators around them.
    content: &'a [Piece],
    is_empty: bool,
    /// Indented, or opened by a bullet, a step number or a time.
    is_listed: bool,
}

/// `text` is as typed, so that a line of nothing but decoration is not an empty one.
pub fn arrange(roster: &Roster, text: &str, pieces: &[Piece]) -> Result<Vec<Piece>, Mistake> {
    let rows = rows(text, pieces);
    let mut arranged = Vec::with_capacity(pieces.len());
    let mut named: Vec<UnitId> = Vec::new();
    let (mut is_under_heading, mut has_lines) = (false, false);
    // The monarch's name alone on a line shows that this text's headings have no colon.
    let mut has_bare_headings = false;

    for (at, row) in rows.iter().enumerate() {
        let mark = |part| Piece { part, span: Span::from(row.span.start..row.span.start) };
        let below = || rows[at + 1..].iter().find(|row| !row.content.is_empty());
        let is_heading = match builder_alone(roster, text, row.content) {
            None => false,
            Some((_, true)) => true,
            Some((units, false)) => {
                let is_monarch = units.iter().any(|&it| roster[it].kind == Kind::Monarch);
                let stands_out = !row.is_listed
                    && below().is_some_and(|below| {
                        let is_apart = rows[..at].last().is_some_and(|above| above.is_empty);
                        below.is_listed || is_apart && is_on_menu(roster, &units, below.content)
                    });
                let is_repeated = stands_out && units.iter().any(|unit| named.contains(unit));
                if is_repeated && !is_monarch && !has_bare_headings {
                    let span = row.content[0].span.to(row.content[row.content.len() - 1].span);
                    let label = format!("{}:", span.of(text));
                    return Err(Mistake::new(MistakeKind::NewOrSame, span).replacing(text, &label));
                }
                has_bare_headings |= is_monarch && below().is_some();
                let heads_list = stands_out && below().is_some_and(|below| below.is_listed);
                has_bare_headings && (is_monarch || is_repeated || heads_list)
            }
        };

        if is_under_heading && (is_heading || row.is_empty && has_lines) {
            arranged.push(mark(Part::Keyword(Keyword::HeadingEnds)));
            is_under_heading = false;
        }
        if is_heading {
            arranged.extend(row.content.iter().filter(|it| it.part != Part::Colon).cloned());
            arranged.extend([Part::Colon, Part::Keyword(Keyword::HeadingBegins)].map(mark));
            (is_under_heading, has_lines) = (true, false);
        } else if !is_table_head(row.content) {
            has_lines |= !row.content.is_empty();
            let delay = delay(text, row.content).filter(|_| has_bare_headings);
            let is_kept = |&at: &usize| {
                !is_cell_border(text, row.pieces, at)
                    && !delay.as_ref().is_some_and(|it| it.contains(&row.pieces[at].span.start))
            };
            arranged.extend((0..row.pieces.len()).filter(is_kept).map(|at| row.pieces[at].clone()));
            if rows.len() > 1 {
                named.extend(row.content.iter().flat_map(|it| builders(roster, it)));
            }
        }
    }
    Ok(arranged)
}

fn rows<'a>(text: &str, mut pieces: &'a [Piece]) -> Vec<Row<'a>> {
    let is_content = |it: &Piece| !matches!(it.part, Part::Break | Part::Dash | Part::And);
    let mut start = 0;
    let row = |line: &str| {
        let span = Span::from(start..start + line.len());
        start = span.end;
        let own;
        (own, pieces) = pieces.split_at(pieces.partition_point(|it| it.span.start < span.end));
        let ends = own.iter().position(is_content).zip(own.iter().rposition(is_content));
        let content = ends.map_or(&[][..], |(first, last)| &own[first..=last]);
        // Our replies head a builder's list with "Elsin · done at".
        let content = match content {
            [name @ .., Piece { part: Part::Keyword(Keyword::Column), .. }]
                if !is_table_head(content) =>
            {
                &name[..name.iter().rposition(is_content).map_or(0, |last| last + 1)]
            }
            _ => content,
        };
        let lead = content.first().map_or("", |it| Span::from(span.start..it.span.start).of(text));
        let is_listed =
            lead.starts_with("* ") || !lead.is_empty() && !lead.starts_with(['*', '_', '#']);
        Row { span, pieces: own, content, is_empty: line.trim().is_empty(), is_listed }
    };
    text.split_inclusive('\n').map(row).collect()
}

/// The builders that a piece may name.
pub fn builders(roster: &Roster, piece: &Piece) -> Vec<UnitId> {
    let mut units = units(piece);
    units.retain(|&unit| roster[unit].is_builder());
    units
}

pub fn units(piece: &Piece) -> Vec<UnitId> {
    match &piece.part {
        Part::Name(found) => found.best(|_| true),
        _ => Vec::new(),
    }
}

/// A number in digits alone, which may say "which one" as well as "how many".
pub fn plain_number(text: &str, piece: &Piece) -> Option<u64> {
    piece.span.of(text).parse().ok().filter(|_| matches!(piece.part, Part::Number(_)))
}

/// Whether one of `makers` has the first unit that `pieces` name on its menu.
pub fn is_on_menu(roster: &Roster, makers: &[UnitId], pieces: &[Piece]) -> bool {
    let first = pieces.iter().find(|it| !matches!(it.part, Part::Number(_)));
    let is_made = |unit| makers.iter().any(|&maker| roster[maker].makes(unit));
    first.is_some_and(|it| units(it).into_iter().any(is_made))
}

/// The builder of a line that is `name [nth] [:]`, and whether it has the colon.
fn builder_alone(roster: &Roster, text: &str, line: &[Piece]) -> Option<(Vec<UnitId>, bool)> {
    let (name, rest) = line.split_first()?;
    let has_nth = rest.first().is_some_and(|it| plain_number(text, it).is_some());
    let has_colon = match &rest[usize::from(has_nth)..] {
        [] => false,
        [Piece { part: Part::Colon, .. }] => true,
        _ => return None,
    };
    Some((builders(roster, name), has_colon)).filter(|(units, _)| !units.is_empty())
}

/// `Unit | Count`.
fn is_table_head(line: &[Piece]) -> bool {
    let is_head = |it: &Piece| matches!(it.part, Part::Keyword(Keyword::Column) | Part::Break);
    !line.is_empty() && line.iter().all(is_head)
}

/// The bar of `Archer | 5`.
fn is_cell_border(text: &str, line: &[Piece], at: usize) -> bool {
    let part = |at: usize| line.get(at).map(|it| &it.part);
    let follows_name = matches!(
        line[..at],
        [.., Piece { part: Part::Name(_), .. }] | [.., Piece { part: Part::At, .. }, _]
    );
    follows_name
        && line[at].span.of(text) == "|"
        && matches!((part(at + 1), part(at + 2)), (Some(Part::Number(_)), None | Some(Part::Break)))
}

/// The bytes of the `+4.7 s` that a reply puts after a job which a shortfall slowed.
fn delay(text: &str, line: &[Piece]) -> Option<std::ops::Range<usize>> {
    let [.., plus, Piece { part: Part::Number(_), .. }, unit] = line else { return None };
    let is_delay = plus.span.of(text) == "+" && unit.part == Part::Keyword(Keyword::SECONDS);
    is_delay.then_some(plus.span.start..unit.span.end)
}
