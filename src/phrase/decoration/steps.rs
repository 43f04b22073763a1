//! Tells the numbers of a numbered list from counts, even when its line breaks were lost.

use super::plain::Undecorated;
use crate::phrase::Span;
use crate::phrase::text::token::{Sign, Token, tokens};

const STEP: [&str; 4] = ["step", "крок", "шаг", "етап"];
/// If a build's rising numbers start this high, they are more likely a supply column than counts.
const MIN_SUPPLY: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// `Step 1:`, which is never a count.
    Named,
    /// `1.` or `1)`, which nobody writes for a count that starts a line.
    Plain,
    /// `1 -` or `1:`. This style and the next three number a list only if a 1 is followed by a 2.
    Linked,
    /// `1️⃣` or `①`.
    Keycap,
    /// `(1)`, `[1]` or `#1`.
    Bracketed,
    /// `01`.
    Padded,
    /// `1` alone, which could be a count. It is taken for a step's number only where it continues a
    /// padded list, as `10` does after `09`.
    Bare,
}

/// A number that may be the number of a step.
struct Marker {
    style: Style,
    number: usize,
    digits: Span,
    span: Span,
    starts_line: bool,
    follows_colon: bool,
}

/// Blanks each step's number.
pub fn strip(plain: &mut Undecorated) {
    let markers = markers(&plain.text);
    let last_second =
        |style| markers.iter().rposition(|marker| marker.style == style && marker.number == 2);
    let seconds = [Style::Linked, Style::Keycap, Style::Bracketed, Style::Padded]
        .map(|style| (style, last_second(style)));
    // This holds the style and the latest number of the list that is being read.
    let mut list = None;
    for (at, marker) in markers.iter().enumerate() {
        let Marker { style, number, starts_line, .. } = *marker;
        let opens_list = number == 1 && (starts_line || marker.follows_colon);
        let is_marker = match (style, list) {
            (Style::Named, _) | (Style::Plain, Some((Style::Plain, _))) => true,
            (Style::Plain, _) => starts_line || opens_list,
            (Style::Bare, Some((Style::Padded, last))) if last >= 9 && number == last + 1 => {
                list = Some((Style::Padded, number));
                plain.part(marker.span.start..marker.span.end, "/");
                continue;
            }
            (_, Some((listed, last))) if listed == style && number == last + 1 => true,
            _ => opens_list && seconds.iter().any(|&(of, last)| of == style && last > Some(at)),
        };
        let is_listed = list.is_some_and(|(listed, _)| listed == style);
        if is_marker {
            list = Some((style, number));
            plain.part(marker.span.start..marker.span.end, "/");
        } else if starts_line && (is_listed || style == Style::Padded) {
            doubt(plain, marker);
        }
    }
}

/// Finds numbers that rise from line to line, as supply or step numbers do, but could also be
/// counts. It marks the first with `doubt`, so that the player is asked.
pub fn doubt_rising(plain: &mut Undecorated) {
    let markers = markers(&plain.text);
    for style in [Style::Linked, Style::Bracketed, Style::Bare] {
        let mut listed = Vec::from_iter(markers.iter().filter(|it| it.style == style));
        if style == Style::Bare && listed.iter().filter(|it| it.starts_line).count() > 1 {
            listed.retain(|it| it.starts_line);
        }
        let [first, .., last] = listed[..] else { continue };
        let rises = listed.is_sorted_by_key(|it| it.number) && first.number < last.number;
        let is_in_turn = listed.windows(2).all(|pair| pair[1].number == pair[0].number + 1);
        let is_supply = first.number >= MIN_SUPPLY;
        let is_long = listed.len() > 2;
        let is_doubtful = match style {
            Style::Bare => {
                is_long && (is_supply || is_in_turn && first.number == 1 && last.starts_line)
            }
            _ => is_supply || is_in_turn || is_long && last.starts_line,
        };
        if first.starts_line && rises && is_doubtful {
            doubt(plain, first);
        }
    }
}

/// Puts a separator between a number and its entry. The number then counts nothing, so the game
/// asks about it instead of guessing.
fn doubt(plain: &mut Undecorated, marker: &Marker) {
    let after = plain.text[marker.digits.end..].chars().next().map_or(0, char::len_utf8);
    plain.blank(marker.span.start..marker.digits.start);
    plain.write(marker.digits.end..marker.span.end.max(marker.digits.end + after), "/");
}

/// Finds every number outside brackets that could be the number of a step.
fn markers(text: &str) -> Vec<Marker> {
    let tokens = tokens(text);
    let mut markers: Vec<Marker> = Vec::new();
    let mut depth = 0_usize;
    for (at, token) in tokens.iter().enumerate() {
        let is_taken = markers.last().is_some_and(|last| last.span.end > token.span.start);
        if depth == 0 && !is_taken {
            markers.extend(marker(text, tokens[..at].last(), &tokens[at..]));
        }
        match token.sign {
            Sign::Open => depth += 1,
            Sign::Close => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    markers
}

/// The marker that `tokens` could start with. An entry has to follow it.
fn marker(text: &str, before: Option<&Token>, tokens: &[Token]) -> Option<Marker> {
    let [first, second, ..] = tokens else { return None };
    let is_mark = |at: usize| {
        let mark = tokens.get(at).map(|token| &token.sign);
        matches!(mark, Some(Sign::Dot | Sign::Close | Sign::Dash | Sign::Colon))
    };
    let is_closed = tokens.get(2).is_some_and(|token| token.sign == Sign::Close);
    // A dash that touches digits does not mark a step: `2-3` is a range, and `1 -5` has a minus.
    let joins_digits =
        tokens.get(2).is_some_and(|third| third.digits().is_some() && second.touches(third));
    let is_tied = before.is_some_and(|before| {
        matches!(before.sign, Sign::Times | Sign::At)
            || before.word().is_some() && before.touches(first)
    });
    let (style, digits, length) = match (&first.sign, &second.sign) {
        (Sign::Word(word), _) if STEP.contains(&word.as_str()) => {
            (Style::Named, second, 2 + usize::from(is_mark(2)))
        }
        (Sign::Open, _) if is_closed => (Style::Bracketed, second, 3),
        (Sign::Other, _) if first.span.of(text) == "#" => {
            (Style::Bracketed, second, 2 + usize::from(is_mark(2)))
        }
        _ if is_tied => return None,
        _ if first.span.of(text).contains(|c| matches!(c, '\u{20e3}' | '🔟' | '①'..='⑳')) => {
            (Style::Keycap, first, 1)
        }
        (_, Sign::Dot | Sign::Close) if first.touches(second) => (Style::Plain, first, 2),
        (_, Sign::Dash) if joins_digits => return None,
        (_, Sign::Dash | Sign::Colon) => (Style::Linked, first, 2),
        _ if first.touches(second) => return None,
        (Sign::Digits(digits), _) if digits.len() == 2 && digits.starts_with('0') => {
            (Style::Padded, first, 1)
        }
        _ => (Style::Bare, first, 1),
    };
    let number = digits.digits().filter(|digits| digits.len() <= 2)?.parse().ok()?;
    let has_entry = match &tokens[length..] {
        [first, second, ..] if first.digits().is_some() => {
            !matches!(second.sign, Sign::Dot | Sign::Close)
        }
        [minus, digits, ..] if minus.sign == Sign::Dash => digits.digits().is_some(),
        [first, ..] => matches!(first.sign, Sign::Word(_) | Sign::Open | Sign::Times),
        [] => false,
    };
    let before = before.map(|before| &before.sign);
    (has_entry || style == Style::Named).then(|| Marker {
        style,
        number,
        digits: digits.span,
        span: first.span.to(tokens[length - 1].span),
        starts_line: matches!(before, None | Some(Sign::Line)),
        follows_colon: before == Some(&Sign::Colon),
    })
}
