//! What all typed lists share: folding, counts, name matching and spans.
//!
//! A game brings a [`Vocabulary`] and gets [`Piece`]s that still know where they were typed.

mod choice;
mod count;
mod fold;
mod glossary;
mod keyboard;
mod markers;
mod names;
mod number;
mod piece;
mod spelling;
mod stem;
mod token;
mod unfinished;

use std::ops::Range;

pub use choice::Choice;
pub(crate) use choice::choices;
pub use count::{Expect, Item, counts_lead, pair};
pub use fold::{key, letters};
pub use glossary::Glossary;
pub use keyboard::other_layout;
pub use names::{Assumption, Fit, Found, Names};
pub use number::{CountMistake, Lean, Number};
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

choices!(Language { English => "en", Ukrainian => "uk" });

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

/// Points at what `text` has beyond `most` characters. `too_long` is told how many it has.
pub fn check_length<K>(
    text: &str,
    most: usize,
    too_long: fn(usize) -> K,
) -> Result<(), Mistake<K>> {
    text.char_indices().nth(most).map_or(Ok(()), |(over, _)| {
        Err(Mistake::new(too_long(text.chars().count()), Span::from(over..text.len())))
    })
}

/// Points at the widest sign of a `text` that folds to over one and a half times `most` letters.
/// One `…` is three letters, which does no harm, but one `ﷺ` is eighteen.
pub fn check_unfolded<K>(text: &str, most: usize, too_long: K) -> Result<(), Mistake<K>> {
    let letters = letters(text);
    if letters.len() <= most + most / 2 {
        return Ok(());
    }
    let widest = letters.chunk_by(|a, b| a.1.start == b.1.start).max_by_key(|sign| sign.len());
    Err(Mistake::new(too_long, widest.map_or(Span::default(), |sign| sign[0].1)))
}

#[cfg(test)]
mod tests;
