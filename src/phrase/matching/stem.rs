//! Reduces a word to what its inflected forms share. A stem is only ever compared, never shown.

use std::borrow::Cow;

use crate::phrase::text::fold::is_cyrillic;

/// Ukrainian and Russian noun and adjective endings, longest first.
const ENDINGS: &[&str] = &[
    "ами", "ями", "ого", "ому", "ими", "ыми", "ові", "еві", "ів", "їв", "ов", "ев", "ом", "ем",
    "ам", "ям", "ах", "ях", "их", "іх", "ых", "им", "ым", "а", "я", "и", "і", "ї", "ы", "у", "ю",
    "е", "є", "о", "ь", "й",
];
const SHORTEST: usize = 3;

pub fn stem(word: &str) -> Cow<'_, str> {
    if word.starts_with(is_cyrillic) { slavic(word) } else { english(word) }
}

/// Whether a word that is not the name itself reads as more than one.
pub fn looks_plural(word: &str) -> bool {
    ["s", "men", "и", "і", "ы", "ів", "ов"].iter().any(|ending| word.ends_with(ending))
}

pub fn looks_instrumental(word: &str) -> bool {
    ["ом", "ем", "єм", "ою", "ею", "ей", "ами", "ями"].iter().any(|ending| word.ends_with(ending))
}

fn english(word: &str) -> Cow<'_, str> {
    const RULES: &[(&str, &str)] = &[
        ("mens", "man"),
        ("men", "man"),
        ("ies", "y"),
        ("ie", "y"),
        ("ves", "f"),
        ("ve", "f"),
        ("ss", "ss"),
        ("us", "us"),
        ("es", ""),
        ("e", ""),
        ("s", ""),
    ];
    let apply = |(ending, instead): &(&str, &str)| {
        let stem = [word.strip_suffix(ending)?, instead].concat();
        (stem.len() >= SHORTEST).then_some(stem)
    };
    let may_apply = word.ends_with(['s', 'n', 'e']);
    may_apply.then(|| RULES.iter().find_map(apply)).flatten().map_or(word.into(), Cow::Owned)
}

fn slavic(mut word: &str) -> Cow<'_, str> {
    let is_long = |word: &str, letters: usize| word.chars().nth(letters - 1).is_some();
    // Endings are stripped repeatedly, since a word may itself end like one. That gives тотем and
    // тотеми the same stem.
    while is_long(word, SHORTEST + 1)
        && let Some(shorter) = ENDINGS
            .iter()
            .filter(|ending| ending.as_bytes().last() == word.as_bytes().last())
            .filter_map(|ending| word.strip_suffix(ending))
            .find(|shorter| is_long(shorter, SHORTEST))
    {
        word = shorter;
    }
    // The last vowel is dropped, since inflection may drop it too: мисливець, мисливці.
    match word.char_indices().nth_back(1) {
        Some((at, vowel @ ('е' | 'о' | 'і'))) if is_long(word, SHORTEST + 1) => {
            [&word[..at], &word[at + vowel.len_utf8()..]].concat().into()
        }
        _ => word.into(),
    }
}
