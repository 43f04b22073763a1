//! Decides which name each count belongs to, or asks.

use crate::phrase::{CountMistake, Lean, Mistake, Number, Part, Piece, Span};

/// How many of a thing a player usually wants. When a count could belong to either of two things,
/// the suggested fix gives it to the one that expects more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Expect {
    One,
    Any,
    Many,
}

/// A thing or a count, in a stretch of a list that has no separator.
#[derive(Clone, Debug)]
pub enum Item<T> {
    Thing(T, Expect),
    Count(Number, Span),
}

/// A count and where it was typed.
pub type Count = (u64, Span);

/// Whether the text's first number comes before its first name. If so, a bare number between two
/// names counts the name after it.
pub fn counts_lead<N, K>(pieces: &[Piece<N, K>]) -> bool {
    let first = pieces.iter().find(|piece| matches!(piece.part, Part::Name(_) | Part::Number(_)));
    first.is_some_and(|piece| matches!(piece.part, Part::Number(_)))
}

/// Pairs each thing with its count, if one was typed. A count of zero is a mistake.
pub fn pair<T>(
    text: &str,
    items: Vec<Item<T>>,
    counts_lead: bool,
) -> Result<Vec<(T, Option<Count>)>, Mistake<CountMistake>> {
    pair_from(1, text, items, counts_lead)
}

/// Does the same as [`pair`], but accepts any count from `least` up.
pub fn pair_from<T>(
    least: u64,
    text: &str,
    items: Vec<Item<T>>,
    counts_lead: bool,
) -> Result<Vec<(T, Option<Count>)>, Mistake<CountMistake>> {
    let is_count = |item: Option<&Item<T>>| matches!(item, Some(Item::Count(..)));
    let thing_at = |at: usize| match items.get(at) {
        Some(&Item::Thing(_, expect)) => Some((at, expect)),
        _ => None,
    };
    let all_trail = is_count(items.last()) && !is_count(items.first());
    let all_lead = is_count(items.first()) || counts_lead;

    let mut counts = vec![None; items.len()];
    for (at, item) in items.iter().enumerate() {
        let &Item::Count(ref number, span) = item else { continue };
        if number.whole() == Err(CountMistake::Range) {
            return Err(Mistake::new(CountMistake::Range, span));
        }
        let back =
            at.checked_sub(1).and_then(thing_at).filter(|&(thing, _)| counts[thing].is_none());
        let next_has_count = is_count(items.get(at + 2));
        let (thing, _) = match (back, thing_at(at + 1)) {
            (None, None) => return Err(Mistake::new(CountMistake::Stray, span)),
            (Some(only), None) | (None, Some(only)) => only,
            (Some(back), Some(forward)) => match number.lean {
                // `cruiser x5 100 probes` and `cruiser x500,200 bs` could hold one number or two.
                _ if number.may_be_two() && !next_has_count => {
                    let halves = span.of(text).rsplit_once([' ', ',', '.']);
                    let fix = halves
                        .map(|(first, second)| span.replace(text, &format!("{first}, {second}")));
                    return Err(Mistake::new(CountMistake::Ambiguous, span).with_fix(fix));
                }
                Lean::Back => back,
                _ if all_trail && next_has_count => back,
                Lean::Forward => forward,
                Lean::Neither if all_lead => forward,
                Lean::Neither => return Err(ambiguous(text, span, forward.1 > back.1)),
            },
        };
        counts[thing] = Some((count(least, text, number, span)?, span));
    }
    let things = items.into_iter().zip(counts).filter_map(|(item, count)| match item {
        Item::Thing(thing, _) => Some((thing, count)),
        Item::Count(..) => None,
    });
    Ok(things.collect())
}

fn count(
    least: u64,
    text: &str,
    number: &Number,
    span: Span,
) -> Result<u64, Mistake<CountMistake>> {
    match number.whole() {
        Ok(count) if count < least => Err(Mistake::new(CountMistake::Zero, span)),
        Ok(count) => Ok(count),
        Err(mistake) => Err(mistake.at(text, span)),
    }
}

/// Makes the mistake for a count between two names. Its fix puts a comma between the count and the
/// name that it probably does not belong to.
fn ambiguous(text: &str, count: Span, goes_forward: bool) -> Mistake<CountMistake> {
    let at = if goes_forward { count.start } else { count.end };
    let (before, after) = text.split_at_checked(at).unwrap_or((text, ""));
    let before = before.trim_end_matches(|c: char| c.is_whitespace() || "-–—".contains(c));
    Mistake::new(CountMistake::Ambiguous, count)
        .with_fix(format!("{before}, {}", after.trim_start()))
}
