//! A text that is overwritten in place, and never changes its length.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use crate::phrase::Span;

/// A text without its decoration, and what a reader should be told was left out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Undecorated {
    /// The text, with exactly as many bytes as were typed. Decoration has become spaces, or a `/`
    /// or `,` where it separated entries.
    pub text: String,
    pub clock_times: Vec<Span>,
    pub struck: Vec<Span>,
}

pub(super) type Pattern = LazyLock<Regex>;

pub(super) fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the embedded patterns are valid")
}

impl Undecorated {
    pub(super) fn new(text: &str) -> Self {
        Self { text: text.to_owned(), ..Self::default() }
    }

    /// Returns the matches of `pattern`. Every match must contain one of `signs`, so that the
    /// search can be skipped for the many texts that have none.
    pub(super) fn find(&self, signs: &str, pattern: &Pattern) -> Vec<Range<usize>> {
        if !self.text.contains(|c| signs.contains(c)) {
            return Vec::new();
        }
        pattern.find_iter(&self.text).map(|found| found.range()).collect()
    }

    pub(super) fn blank(&mut self, place: Range<usize>) {
        self.write(place, "");
    }

    /// Puts `sign` at the start of `place` and blanks the rest, except for line breaks and tabs.
    pub(super) fn write(&mut self, place: Range<usize>, sign: &str) {
        let rest = self.text[place.clone()].bytes().skip(sign.len());
        let rest = rest.map(|byte| if b"\n\r\t".contains(&byte) { byte.into() } else { ' ' });
        let written: String = sign.chars().chain(rest).collect();
        self.text.replace_range(place, &written);
    }

    /// Blanks `place`, leaving `separator` if an entry stands before it on its line.
    pub(super) fn part(&mut self, place: Range<usize>, separator: &str) {
        let before = self.before(place.start).chars().next_back();
        let follows_entry = before.is_some_and(|c| !"\n\r:,/(".contains(c));
        self.write(place, if follows_entry { separator } else { "" });
    }

    /// The text up to `at`, without the spaces at its end.
    pub(super) fn before(&self, at: usize) -> &str {
        self.text[..at].trim_end_matches(is_space)
    }

    /// The text from `at`, without the spaces at its start.
    pub(super) fn after(&self, at: usize) -> &str {
        self.text[at..].trim_start_matches(is_space)
    }

    pub(super) fn starts_line(&self, at: usize) -> bool {
        self.before(at).chars().next_back().is_none_or(|c| "\n\r".contains(c))
    }
}

fn is_space(c: char) -> bool {
    c.is_whitespace() && !"\n\r".contains(c)
}

pub(super) fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// Whether `text` starts with a count such as `x3`, which belongs to the name before it.
pub(super) fn starts_with_times(text: &str) -> bool {
    let rest = text.strip_prefix(['x', 'X', 'х', 'Х', '×', '*']);
    rest.is_some_and(|rest| starts_with_digit(rest.trim_start()))
}

/// Whether `text` has a word long enough to be a name.
pub(super) fn has_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().nth(1).is_some())
}
