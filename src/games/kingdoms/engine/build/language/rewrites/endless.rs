//! What stands around `nonstop`: the troops that it covers, and the time that is asked about.

use super::layout::units;
use crate::games::kingdoms::engine::build::language::mistake::{Mistake, MistakeKind};
use crate::games::kingdoms::engine::build::language::passes::options::time_length;
use crate::games::kingdoms::engine::build::language::reading::Purpose;
use crate::games::kingdoms::engine::options::AT;
use crate::games::kingdoms::engine::units::{Keyword, Part, Piece, Roster, Word};
use crate::phrase::Span;

const NONSTOP: Part = Part::Keyword(Keyword::Mode(Word::Nonstop));
const AT_OPTION: Part = Part::Keyword(Keyword::Option(AT.any));

fn mark(part: Part, at: usize) -> Piece {
    Piece { part, span: Span::from(at..at) }
}

/// Puts the troops of `spam swords and archers` or `swords, archers until 3:00` in brackets.
pub fn grouped(roster: &Roster, text: &str, mut pieces: Vec<Piece>) -> Vec<Piece> {
    for at in (0..pieces.len()).rev() {
        if pieces[at].part != NONSTOP && pieces[at].part != Part::Keyword(Keyword::Until) {
            continue;
        }
        let before = joined_troops(roster, text, pieces[..at].iter().rev());
        let after = joined_troops(roster, text, pieces[at + 1..].iter());
        let group = match (before, after) {
            (1.., _) => at - before..at,
            (_, 1..) if pieces[at].part == NONSTOP => at + 1..at + 1 + after,
            _ => continue,
        };
        let span = pieces[group.start].span.to(pieces[group.end - 1].span);
        pieces.insert(group.end, mark(Part::Close, span.end));
        pieces.insert(group.start, mark(Part::Open, span.start));
    }
    pieces
}

/// How many pieces the list of two or more troops at the start of `pieces` takes, or 0.
fn joined_troops<'a>(
    roster: &Roster,
    text: &str,
    pieces: impl Iterator<Item = &'a Piece>,
) -> usize {
    let is_listed = |it: &&Piece| {
        matches!(it.part, Part::Number(_) | Part::And)
            || units(it).into_iter().any(|unit| roster[unit].is_troop())
    };
    let pieces = Vec::from_iter(pieces.take_while(is_listed));
    let (mut taken, mut length, mut nearest_has_count) = (0, 0, None);
    for entry in pieces.split(|it| it.part == Part::And) {
        let counts = entry.iter().filter(|it| matches!(it.part, Part::Number(_))).count();
        let (names, has_count) = (entry.len() - counts, counts > 0);
        let is_bare_plural =
            entry.iter().all(|it| matches!(&it.part, Part::Name(found) if found.plural));
        let is_list = names > 0 && (counts == names || is_bare_plural || entry.len() == 1);
        // `5 swords and archers nonstop` makes five, and a comma ends a step that is whole.
        let is_joined = has_count <= *nearest_has_count.get_or_insert(has_count)
            && (taken == 0 || pieces[taken - 1].span.of(text) != "," || is_bare_plural);
        if !is_list || !is_joined {
            break;
        }
        length = if taken > 0 || names > 1 { taken + entry.len() } else { 0 };
        taken += entry.len() + 1;
    }
    length
}

/// Writes a time that ends a goal or the only endless step as `at:`, and asks about any other
/// that no keyword takes.
pub fn with_time(
    text: &str,
    mut pieces: Vec<Piece>,
    purpose: Purpose,
) -> Result<Vec<Piece>, Mistake> {
    let mut at = 0;
    while at < pieces.len() {
        let end = at + time_length(&pieces[at..]);
        if end < at + 2 || !is_free_time(text, &pieces[..at], &pieces[at..end], pieces.get(end)) {
            at = end.max(at + 1);
            continue;
        }
        let lead = pieces[..at].last().map(|it| &it.part);
        let is_span_of_time = lead == Some(&Part::SoundsLike(4));
        let has_lead =
            lead.is_some_and(|it| [Part::At, AT_OPTION, Part::Keyword(Keyword::By)].contains(it));
        let start = at - usize::from(has_lead || is_span_of_time);
        let (span, time) =
            (pieces[start].span.to(pieces[end - 1].span), pieces[at].span.to(pieces[end - 1].span));
        let is_asked = match purpose {
            Purpose::Plan => !is_span_of_time && ends_only_endless_step(&pieces, start, end),
            Purpose::Goal => true,
            Purpose::Army => false,
        };
        if !is_asked {
            let option = format!("at:{}", time.of(text));
            return Err(Mistake::new(MistakeKind::LooseTime, span).replacing(text, &option));
        }
        pieces.splice(start..at, [mark(AT_OPTION, span.start), mark(Part::Colon, span.start)]);
        at = start + 2 + (end - at);
    }
    Ok(pieces)
}

/// Whether `time` is one, and neither a keyword's value nor a label such as `barracks 2:10 archers`.
fn is_free_time(text: &str, before: &[Piece], time: &[Piece], next: Option<&Piece>) -> bool {
    let is_taken = match before {
        [
            ..,
            Piece { part: Part::Keyword(Keyword::Option(_)), .. },
            Piece { part: Part::Colon, .. },
        ] => true,
        _ => before.iter().rfind(|it| it.part != Part::Colon).is_some_and(|it| match it.part {
            Part::Keyword(Keyword::Option(option)) => option != AT.any,
            Part::Keyword(Keyword::Wait | Keyword::Until) => true,
            _ => false,
        }),
    };
    let is_label = before.last().is_some_and(|it| matches!(it.part, Part::Name(_)))
        && next.is_some_and(|it| matches!(it.part, Part::Name(_) | Part::Open));
    let is_clock = |seconds: &Piece| {
        seconds.span.of(text).split('.').next().is_some_and(|it| it.len() == 2 && it < "60")
    };
    !is_taken
        && match time {
            [_, colon, seconds] if colon.part == Part::Colon => {
                !is_label && colon.span.end == seconds.span.start && is_clock(seconds)
            }
            _ => true,
        }
}

/// Whether the time at `start..end` follows the build's only `nonstop`, or is a last step of its own.
fn ends_only_endless_step(pieces: &[Piece], start: usize, end: usize) -> bool {
    let count = |pieces: &[Piece]| pieces.iter().filter(|it| it.part == NONSTOP).count();
    let mut depth = 0;
    let is_in_step = |it: &&Piece| {
        depth += i32::from(it.part == Part::Close) - i32::from(it.part == Part::Open);
        depth > 0 || depth == 0 && !matches!(it.part, Part::And | Part::Break)
    };
    let step = &pieces[start - pieces[..start].iter().rev().take_while(is_in_step).count()..start];
    let mut later = pieces[end..].iter();
    match step {
        [] => count(pieces) > 0 && later.all(|it| !matches!(it.part, Part::Name(_))),
        _ => {
            count(step) == 1
                && count(pieces) == 1
                && later.next().is_none_or(|it| !matches!(it.part, Part::Name(_) | Part::Number(_)))
        }
    }
}
