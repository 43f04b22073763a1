//! Tells the numbers of a numbered list from counts, even when its line breaks were lost.

use super::token::{Sign, Token};

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// `1.` or `1)`, which nobody writes for a count that starts a line.
    Plain,
    /// `1 -` or `1:`, which is a list only if a `2` of the same style follows.
    Linked,
    /// `1️⃣`, likewise.
    Keycap,
}

/// Turns each list marker into a break.
pub fn unmark(text: &str, tokens: &mut [Token]) {
    let last_second = |style| {
        let is_second = |&at: &usize| {
            tokens[at].digits() == Some("2") && style_at(text, tokens, at) == Some(style)
        };
        (style, (0..tokens.len()).rfind(is_second))
    };
    let seconds = [Style::Linked, Style::Keycap].map(last_second);
    let mut list = None;
    let mut depth = 0_usize;
    for at in 0..tokens.len() {
        match tokens[at].sign {
            Sign::Open => depth += 1,
            Sign::Close => depth = depth.saturating_sub(1),
            _ => {}
        }
        let Some(style) = style_at(text, tokens, at).filter(|_| depth == 0) else {
            continue;
        };
        let number = tokens[at].digits().and_then(|n| n.parse::<usize>().ok());
        let before = at.checked_sub(1).map(|before| &tokens[before].sign);
        let starts_line = matches!(before, None | Some(Sign::Line));
        let opens_list = number == Some(1) && (starts_line || before == Some(&Sign::Colon));
        let is_marker = match (style, list) {
            (Style::Plain, Some((Style::Plain, _))) => true,
            (Style::Plain, _) => starts_line || opens_list,
            (_, Some((listed, last))) if listed == style => number == Some(last + 1),
            _ => opens_list && seconds.iter().any(|&(of, last)| of == style && last > Some(at)),
        };
        if is_marker {
            list = Some((style, number.unwrap_or_default()));
            let length = if style == Style::Keycap { 1 } else { 2 };
            for token in &mut tokens[at..at + length] {
                token.sign = Sign::Break;
            }
        }
    }
}

/// How the number at `at` is written, if it could be a marker: an entry has to follow it.
fn style_at(text: &str, tokens: &[Token], at: usize) -> Option<Style> {
    let [number, mark, rest @ ..] = &tokens[at..] else {
        return None;
    };
    let is_tied = at.checked_sub(1).is_some_and(|before| {
        let before = &tokens[before];
        matches!(before.sign, Sign::Times | Sign::At)
            || before.word().is_some() && before.touches(number)
    });
    if number.digits()?.len() > 2 || is_tied {
        return None;
    }
    if number.span.of(text).contains('\u{20e3}') {
        return Some(Style::Keycap);
    }
    let has_entry = match rest {
        [first, second, ..] if first.digits().is_some() => {
            !matches!(second.sign, Sign::Dot | Sign::Close)
        }
        [first, ..] => matches!(first.sign, Sign::Word(_) | Sign::Open | Sign::Times),
        [] => false,
    };
    match mark.sign {
        Sign::Dot | Sign::Close if has_entry && number.touches(mark) => Some(Style::Plain),
        Sign::Dash | Sign::Colon if has_entry => Some(Style::Linked),
        _ => None,
    }
}
