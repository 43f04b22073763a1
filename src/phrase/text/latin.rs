//! Ukrainian and Russian words in Latin letters, whichever scheme they were typed in.

/// The fewest letters that a stem is cut to.
const SHORTEST: usize = 3;
/// The endings that [`stem`] removes, spelt as [`sound`] writes them.
const ENDINGS: &[&str] = &["ami", "iv", "ov", "ev", "a", "e", "i", "o", "u"];

/// Reduces a word to a Latin form that its national, passport, scholarly and chat spellings share.
/// For example, `kh`, `x`, `g` and `х` all become `h`.
pub fn sound(word: &str) -> String {
    const ALIKE: &[(&str, &str)] = &[
        ("shch", "sh"),
        ("sch", "sh"),
        ("kh", "h"),
        ("ts", "c"),
        ("tz", "c"),
        ("x", "h"),
        ("g", "h"),
        ("w", "v"),
        ("y", "i"),
        ("j", "i"),
        ("ie", "e"),
    ];
    let mut latin = String::new();
    for letter in word.chars() {
        match romanised(letter) {
            Some(letters) => latin.push_str(letters),
            None => latin.push(letter),
        }
    }
    for (from, to) in ALIKE {
        if latin.contains(from) {
            latin = latin.replace(from, to);
        }
    }
    // Folding takes the mark off č, š and ž, so ch, sh and zh lose their h as well.
    let mut letters: Vec<char> = latin.chars().collect();
    letters.dedup_by(|next, last| next == last || *next == 'h' && "csz".contains(*last));
    letters.into_iter().collect()
}

/// Strips the endings from a [`sound`], and an `e` or `o` before its last letter, since inflection
/// may drop that vowel.
pub fn stem(mut sound: &str) -> String {
    while let Some(shorter) = ENDINGS
        .iter()
        .filter_map(|ending| sound.strip_suffix(ending))
        .find(|rest| rest.len() >= SHORTEST)
    {
        sound = shorter;
    }
    match sound.char_indices().nth_back(1) {
        Some((at, 'e' | 'o')) if at >= SHORTEST => [&sound[..at], &sound[at + 1..]].concat(),
        _ => sound.to_owned(),
    }
}

pub fn looks_plural(sound: &str) -> bool {
    ["i", "iv", "ov"].iter().any(|ending| sound.ends_with(ending))
}

fn romanised(letter: char) -> Option<&'static str> {
    const CYRILLIC: &str = "абвгдеєжзиіїйклмнопрстуфхцчшщьюяыэъ";
    const LATIN: [&str; 35] = [
        "a", "b", "v", "h", "d", "e", "e", "zh", "z", "i", "i", "i", "i", "k", "l", "m", "n", "o",
        "p", "r", "s", "t", "u", "f", "h", "c", "ch", "sh", "sh", "", "iu", "ia", "i", "e", "",
    ];
    if letter.is_ascii() {
        return None;
    }
    CYRILLIC.chars().zip(LATIN).find(|&(cyrillic, _)| cyrillic == letter).map(|(_, latin)| latin)
}
