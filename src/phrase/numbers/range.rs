//! Finds ranges such as `2-3` and `2 to 3`. A range is refused as a count, so it must not be read
//! as two separate counts.

use crate::phrase::text::token::{Sign, Token};

const BETWEEN: [&str; 6] = ["to", "or", "до", "або", "чи", "или"];
/// A first number this large may be an id followed by its count, as in `204 - 500`.
const MIN_ID: u64 = 100;

/// Makes one token of each range, with a hyphen between its digits.
pub fn join(text: &str, tokens: &[Token]) -> Vec<Token> {
    let mut joined = Vec::with_capacity(tokens.len());
    let mut rest = tokens;
    while let [first, ..] = rest {
        let (token, length) = range(text, joined.last(), rest).unwrap_or((first.clone(), 1));
        joined.push(token);
        rest = &rest[length..];
    }
    joined
}

/// Returns the range that `tokens` start with as one token, and the number of tokens that it
/// replaces.
fn range(text: &str, before: Option<&Token>, tokens: &[Token]) -> Option<(Token, usize)> {
    let low = &tokens[0];
    let least = value(low)?;
    let at = 1 + tokens[1..].iter().take(4).position(|token| token.digits().is_some())?;
    let (between, high) = (&tokens[1..at], &tokens[at]);
    let is_mark = |token: &Token| matches!(token.sign, Sign::Dash | Sign::Colon);
    // A further dash or colon means a date, a time, or a name such as `M-19`.
    let goes_on = before.is_some_and(|last| last.sign == Sign::Dash && last.touches(low))
        || tokens.get(at + 1).is_some_and(|next| is_mark(next) && high.touches(next));
    // Spans may overlap as well as touch, since the three dots of `…` share one span.
    let is_glued = tokens[..=at].windows(2).all(|pair| pair[0].span.end >= pair[1].span.start);
    let rises = least < value(high)?;
    let before = before.map(|token| &token.sign);
    let starts_entry = !matches!(before, Some(Sign::Word(_) | Sign::Times | Sign::Colon));
    let is_range = match between {
        [dash] if dash.sign == Sign::Dash || dash.span.of(text) == "~" => {
            let is_small = least < MIN_ID;
            is_glued && (rises || is_small) || starts_entry && rises && is_small
        }
        [word] => rises && word.word().is_some_and(|word| BETWEEN.contains(&word)),
        // Both numbers have the same suffix, as in `2k-3k`.
        [suffix, dash] if dash.sign == Sign::Dash => {
            is_glued && tokens.get(at + 1).is_some_and(|next| next.sign == suffix.sign)
        }
        [_, _, ..] => is_glued && between.iter().all(|token| token.sign == Sign::Dot),
        [] => false,
    };
    let sign = Sign::Digits(format!("{}-{}", low.digits()?, high.digits()?));
    (is_range && !goes_on).then(|| (Token { sign, span: low.span.to(high.span) }, at + 1))
}

fn value(token: &Token) -> Option<u64> {
    token.digits()?.replace(['.', ','], "").parse().ok()
}
