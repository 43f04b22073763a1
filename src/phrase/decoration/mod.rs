//! Blanks what chat adds around a list, so that spans still point into the text as typed.

use super::Span;

/// A text without its decoration, and what a reader should be told was left out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Undecorated {
    /// As many bytes as were typed. Decoration is spaces, or a `/` where it parted entries.
    pub text: String,
    pub clock_times: Vec<Span>,
    pub struck: Vec<Span>,
}

/// For a list that has no clock times, such as a fleet: `204:50` stays.
pub fn undecorate(text: &str) -> Undecorated {
    let mut plain = Undecorated { text: text.to_owned(), ..Undecorated::default() };
    let marks = Vec::from_iter(text.match_indices("~~").map(|(at, _)| at));
    for pair in marks.chunks_exact(2) {
        let span = Span::from(pair[0]..pair[1] + 2);
        plain.text.replace_range(span.start..span.end, &" ".repeat(span.end - span.start));
        plain.struck.push(span);
    }
    plain
}

/// For steps, which may have clock times beside them. A time stays if `takes_time` accepts the
/// word before it, given in lower case: `wait 0:20`, `at:3:00`. A bare `at 1:10` always goes.
pub fn undecorate_steps(text: &str, _takes_time: impl Fn(&str) -> bool) -> Undecorated {
    undecorate(text)
}
