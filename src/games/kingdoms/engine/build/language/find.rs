//! Finds the build in a chat message.

use super::mistake::MAX_CHARS;
use crate::games::kingdoms::engine::units::{Catalog, Keyword, Part};
use crate::phrase::{Fit, Span, letters};

/// A message with more letters than this is not searched, but handed on whole. The limit leaves
/// room for a message twice as long as a build.
const MAX_LETTERS: usize = 3 * MAX_CHARS;

impl Catalog {
    /// Returns the span from the first sentence that may be a step to the last, or `None` if the
    /// message is all talk. Talk between steps stays in, so that reading the build asks about it.
    pub fn find_build(&self, message: &str) -> Option<Span> {
        if letters(message).len() > MAX_LETTERS {
            return Some(Span::from(0..message.len()));
        }
        let mut steps =
            sentences(message).into_iter().filter(|sentence| !self.is_talk(sentence.of(message)));
        let first = steps.next()?;
        Some(first.to(steps.next_back().unwrap_or(first)))
    }

    /// Whether `sentence` is clearly no part of a build. A doubtful one counts as a part.
    fn is_talk(&self, sentence: &str) -> bool {
        let mut pieces = self.vocabulary.read(sentence);
        pieces.retain(|piece| piece.part != Part::Keyword(Keyword::Filler));
        let count = |is: fn(&Part) -> bool| pieces.iter().filter(|piece| is(&piece.part)).count();
        let units =
            count(|part| matches!(part, Part::Name(found) if found.fit() <= Fit::Inflected));
        let guesses = count(|part| matches!(part, Part::Name(_))) - units;
        let unknown = pieces.iter().filter(|piece| piece.part == Part::Unknown);
        let unknown: usize =
            unknown.map(|piece| Span::chunks(piece.span.of(sentence)).count()).sum();
        let has_number = count(|part| matches!(part, Part::Number(_))) > 0;
        let takes_number =
            count(|part| matches!(part, Part::Keyword(Keyword::Option(_) | Keyword::Wait))) > 0;
        let goes_on = pieces.first().is_some_and(|piece| {
            matches!(
                piece.part,
                Part::And | Part::Break | Part::Keyword(Keyword::Build | Keyword::With)
            )
        });
        match (unknown, units) {
            (0, _) => {
                count(|part| matches!(part, Part::And | Part::Break | Part::Colon)) == pieces.len()
            }
            // `3 blorgs` and `assume 500 mana` belong to the build.
            (_, 0) => !has_number || unknown > 1 && guesses == 0 && !takes_number,
            // `archers are bad` is talk, but `then archers if rushed` is not.
            _ => unknown + guesses > units && !has_number && !goes_on,
        }
    }
}

/// Splits `text` into lines, sentences, and lead-ins that end in a colon.
fn sentences(text: &str) -> Vec<Span> {
    let (mut sentences, mut start) = (Vec::new(), 0);
    for (at, c) in text.char_indices() {
        let (before, end) = (&text[start..at], at + c.len_utf8());
        let is_before_space = text[end..].starts_with(char::is_whitespace);
        let ends = match c {
            '\n' => true,
            // The dot after a step's number, as in `1. barracks`, ends nothing.
            '.' => is_before_space && before.contains(char::is_alphabetic),
            '!' | '?' | '…' | ':' => is_before_space,
            _ => false,
        };
        // A `~~struck~~` passage is never split, since half of it would read as ordinary text.
        if ends && before.matches("~~").count() % 2 == 0 {
            sentences.push(Span::from(start..end));
            start = end;
        }
    }
    sentences.push(Span::from(start..text.len()));
    sentences
}
