//! What all typed lists share: folding, counts, name matching and spans.
//!
//! A game brings a [`Vocabulary`] and gets [`Piece`]s that still know where they were typed.

mod count;
mod fold;
mod glossary;
mod keyboard;
mod markers;
mod names;
mod number;
mod options;
mod piece;
mod stem;
mod token;
mod unfinished;

use std::ops::Range;

pub use count::{Expect, Item, pair};
pub use fold::{key, letters};
pub use glossary::Glossary;
pub use keyboard::other_layout;
pub use names::{Assumption, Fit, Found, Names};
pub use number::{Doubt, Lean, Number};
pub use options::{OptionFault, Pairs};
pub use piece::{Part, Piece, Vocabulary};

/// A language that names are typed and replies are written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Ukrainian,
}

impl Language {
    /// The language of the alphabet that `text` is typed in.
    pub fn of(text: &str) -> Self {
        let cyrillic = text.chars().filter(|&c| fold::is_cyrillic(c)).count();
        let latin = text.chars().filter(char::is_ascii_alphabetic).count();
        if cyrillic > latin { Self::Ukrainian } else { Self::English }
    }
}

impl Choice for Language {
    const ALL: &[Self] = &[Self::English, Self::Ukrainian];

    fn id(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Ukrainian => "uk",
        }
    }
}

/// One of a few values that commands, files and replay lines name by a fixed id.
pub trait Choice: Copy + 'static {
    const ALL: &[Self];

    fn id(self) -> &'static str;

    fn from_id(id: &str) -> Option<Self> {
        let is_named = |choice: &Self| choice.id().eq_ignore_ascii_case(id.trim());
        Self::ALL.iter().copied().find(is_named)
    }

    /// Every id, for a message that says what is allowed.
    fn ids() -> String {
        let ids: Vec<_> = Self::ALL.iter().map(|choice| choice.id()).collect();
        ids.join(", ")
    }
}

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

    /// What `text` has beyond `most` characters, if anything.
    pub fn beyond(text: &str, most: usize) -> Option<Self> {
        text.char_indices().nth(most).map(|(over, _)| Self::from(over..text.len()))
    }

    pub fn to(self, last: Self) -> Self {
        Self::from(self.start..last.end)
    }

    pub fn of(self, text: &str) -> &str {
        text.get(self.start..self.end).unwrap_or_default()
    }

    /// `text` with something else in this place.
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

/// What a player got wrong and where. The wording is up to the report.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake<K> {
    pub kind: K,
    pub span: Span,
    /// The whole text as it was probably meant. It may hold further mistakes.
    pub fix: Option<String>,
}

impl<K> Mistake<K> {
    pub fn new(kind: K, span: Span) -> Self {
        let fix = None;
        Self { kind, span, fix }
    }

    pub fn with_fix(self, fix: impl Into<Option<String>>) -> Self {
        let fix = fix.into();
        Self { fix, ..self }
    }

    pub fn map<L>(self, into: impl FnOnce(K) -> L) -> Mistake<L> {
        Mistake::new(into(self.kind), self.span).with_fix(self.fix)
    }

    /// Offers `text` with `word` in the place of the mistake.
    pub fn replacing(self, text: &str, word: &str) -> Self {
        let fix = self.span.replace(text, word);
        self.with_fix(fix)
    }
}

#[cfg(test)]
mod tests;
