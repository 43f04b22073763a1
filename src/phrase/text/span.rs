//! Places in a text.

use std::ops::Range;

/// A stretch of the text as it was typed, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    /// The stretches of `text` between its spaces.
    pub fn chunks(text: &str) -> impl Iterator<Item = Self> {
        text.split_inclusive(char::is_whitespace)
            .scan(0, |start, chunk| {
                let span = Self::from(*start..*start + chunk.trim_end().len());
                *start += chunk.len();
                Some(span)
            })
            .filter(|span| span.start < span.end)
    }

    pub fn to(self, last: Self) -> Self {
        Self::from(self.start..last.end)
    }

    pub fn of(self, text: &str) -> &str {
        text.get(self.start..self.end).unwrap_or_default()
    }

    /// Returns the span without the whitespace at its ends.
    pub fn trimmed(self, text: &str) -> Self {
        let start = self.end - self.of(text).trim_start().len();
        Self::from(start..start + self.of(text).trim().len())
    }

    /// Returns `text` with this span replaced by `with`.
    pub fn replace(self, text: &str, with: &str) -> String {
        let before = text.get(..self.start).unwrap_or_default();
        let after = text.get(self.end..).unwrap_or_default();
        [before, with, after].concat()
    }
}

impl From<Range<usize>> for Span {
    fn from(Range { start, end }: Range<usize>) -> Self {
        Self { start, end }
    }
}
