//! Reduces a word to what its inflected forms share. A stem is only ever compared, never shown.

use super::fold::is_cyrillic;

/// Ukrainian and Russian noun and adjective endings, longest first.
const ENDINGS: &[&str] = &[
    "ами", "ями", "ого", "ому", "ими", "ыми", "ові", "еві", "ів", "їв", "ов", "ев", "ом", "ем",
    "ам", "ям", "ах", "ях", "их", "іх", "ых", "им", "ым", "а", "я", "и", "і", "ї", "ы", "у", "ю",
    "е", "є", "о", "ь", "й",
];
const SHORTEST: usize = 3;

pub fn stem(word: &str) -> String {
    if word.starts_with(is_cyrillic) { slavic(word) } else { english(word) }
}

/// Whether a word that is not the name itself reads as more than one.
pub fn looks_plural(word: &str) -> bool {
    ["s", "men", "и", "і", "ы", "ів", "ов"].iter().any(|ending| word.ends_with(ending))
}

fn english(word: &str) -> String {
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
    RULES.iter().find_map(apply).unwrap_or_else(|| word.to_owned())
}

fn slavic(mut word: &str) -> String {
    // Stripping until nothing is left to strip makes тотем and тотеми meet.
    while let Some(shorter) = ENDINGS
        .iter()
        .filter_map(|ending| word.strip_suffix(ending))
        .find(|shorter| shorter.chars().count() >= SHORTEST)
    {
        word = shorter;
    }
    let mut letters: Vec<char> = word.chars().collect();
    // The last vowel comes and goes: мисливець, мисливці.
    if let [_, _, .., 'е' | 'о' | 'і', _] = letters[..] {
        letters.remove(letters.len() - 2);
    }
    letters.into_iter().collect()
}
