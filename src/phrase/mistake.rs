//! A mistake with its place, and the limits on a text.

use super::{Span, letters};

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

    /// Converts a mistake that was found in one `part` of `text` into a mistake in the whole text.
    pub fn within(self, text: &str, part: Span) -> Self {
        let span = Span::from(part.start + self.span.start..part.start + self.span.end);
        Self { span, fix: self.fix.map(|fix| part.replace(text, &fix)), ..self }
    }

    /// Suggests as the fix `text` with `word` in the place of the mistake.
    pub fn replacing(self, text: &str, word: &str) -> Self {
        let fix = self.span.replace(text, word);
        self.with_fix(fix)
    }
}

/// Refuses a text of more than `most` characters, and points at the excess. `too_long` gets the
/// text's length in characters.
pub fn check_length<K>(
    text: &str,
    most: usize,
    too_long: fn(usize) -> K,
) -> Result<(), Mistake<K>> {
    text.char_indices().nth(most).map_or(Ok(()), |(over, _)| {
        Err(Mistake::new(too_long(text.chars().count()), Span::from(over..text.len())))
    })
}

/// Refuses a text that Unicode folding expands to over one and a half times `most` letters, and
/// points at the character that expands the most. One `…` becomes three letters, which does no
/// harm, but one `ﷺ` becomes eighteen.
pub fn check_unfolded<K>(text: &str, most: usize, too_long: K) -> Result<(), Mistake<K>> {
    let letters = letters(text);
    if letters.len() <= most + most / 2 {
        return Ok(());
    }
    let widest = letters
        .chunk_by(|(_, left), (_, right)| left.start == right.start)
        .max_by_key(|sign| sign.len());
    Err(Mistake::new(too_long, widest.map_or(Span::default(), |sign| sign[0].1)))
}
