//! Makes the many ways to type one letter equal, and remembers where each was typed.

use unicode_normalization::char::{compose, decompose_compatible, is_combining_mark};

use crate::phrase::Span;

/// The Latin letters that look like the Cyrillic ones at the same places in `CYRILLIC_TWINS`, in
/// upper or lower case.
const LATIN_TWINS: &str = "abcehikmoptxy";
const CYRILLIC_TWINS: &str = "авсенікмортху";

/// Folds a text to lower-case letters without accents, full-width forms or invisible marks. Each
/// letter comes with the span that it was typed at.
pub fn letters(text: &str) -> Vec<(char, Span)> {
    let mut folded: Vec<(char, Span)> = Vec::with_capacity(text.len());
    for (at, typed) in text.char_indices() {
        let span = Span::from(at..at + typed.len_utf8());
        let mut push = |c: char| {
            if !is_combining_mark(c) && !is_invisible(c) {
                folded.extend(c.to_lowercase().map(|c| (c, span)));
            } else if let Some((last, place)) = folded.last_mut() {
                // Of all letters with a mark, only these two are letters of their own.
                if let Some(letter @ ('й' | 'ї')) = compose(*last, c) {
                    *last = letter;
                }
                place.end = span.end;
            }
        };
        match typed {
            '’' | '‘' | 'ʼ' | '`' | '´' | '′' => push('\''),
            'ґ' | 'Ґ' => push('г'),
            '🔟' => "10".chars().for_each(push),
            // A space goes before a superscript, since `x2²` would otherwise fold to `x22`.
            '²' | '³' | '¹' | '⁰'..='⁹' => {
                push(' ');
                decompose_compatible(typed, push);
            }
            _ => decompose_compatible(typed, push),
        }
    }
    folded
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

pub fn is_cyrillic(c: char) -> bool {
    ('\u{400}'..='\u{4ff}').contains(&c)
}

/// Rewrites a word that mixes look-alike letters into the alphabet of its other letters.
pub fn one_alphabet(word: &str) -> String {
    if word.is_ascii() || word.chars().all(is_cyrillic) {
        return word.to_owned();
    }
    let count = |is: &dyn Fn(char) -> bool| word.chars().filter(|&c| is(c)).count();
    let cyrillic = (count(&|c| is_cyrillic(c) && !CYRILLIC_TWINS.contains(c)), count(&is_cyrillic));
    let latin = (count(&|c| c.is_ascii() && !LATIN_TWINS.contains(c)), count(&|c| c.is_ascii()));
    let (from, to) = if cyrillic > latin {
        (LATIN_TWINS, CYRILLIC_TWINS)
    } else {
        (CYRILLIC_TWINS, LATIN_TWINS)
    };
    let twin = |c| from.chars().zip(to.chars()).find(|&(letter, _)| letter == c);
    word.chars().map(|c| twin(c).map_or(c, |(_, other)| other)).collect()
}

/// Returns a form of `text` for comparing, which ignores case, accents and the amount of spacing.
pub fn key(text: &str) -> String {
    let folded: String = letters(text).into_iter().map(|(c, _)| c).collect();
    let words: Vec<_> = folded.split_whitespace().map(one_alphabet).collect();
    words.join(" ")
}
