//! Removes the marks of bold, italic, underline, spoilers and code, and the stars that are bullets
//! rather than times signs.

use std::ops::Range;

use super::plain::{Pattern, Undecorated, has_word, pattern, starts_with_digit};

static MARKS: Pattern = Pattern::new(|| pattern(r"\\?\*+|_+|`+|\|\|"));
static STARS: Pattern = Pattern::new(|| pattern(r"\*+"));

/// The places of the opening and closing marks around some emphasised text.
struct Emphasised {
    open: Range<usize>,
    close: Range<usize>,
}

pub fn strip(plain: &mut Undecorated) {
    let pairs = pairs(plain);
    for pair in &pairs {
        plain.blank(pair.open.clone());
        plain.blank(pair.close.clone());
    }
    part_neighbours(plain, &pairs);
    strip_stars(plain);
}

/// Pairs the marks that open before a word with those that close after one, as Markdown does. It
/// also blanks the backslash of an escaped star.
fn pairs(plain: &mut Undecorated) -> Vec<Emphasised> {
    let mut opened: Vec<Range<usize>> = Vec::new();
    let mut pairs = Vec::new();
    for mark in plain.find("*_`|", &MARKS) {
        if plain.text[mark.clone()].starts_with('\\') {
            plain.blank(mark.start..mark.start + 1);
            continue;
        }
        let before = plain.text[..mark.start].chars().next_back().unwrap_or(' ');
        let after = plain.text[mark.end..].chars().next().unwrap_or(' ');
        let is_double = mark.len() > 1;
        let closes = is_double || !before.is_whitespace() && !after.is_alphanumeric();
        let opens = !after.is_whitespace() && (is_double || !before.is_alphanumeric());
        let twin =
            opened.iter().position(|open| plain.text[open.clone()] == plain.text[mark.clone()]);
        match twin.map(|twin| (twin, closes)) {
            Some((twin, true)) => pairs.push(Emphasised { open: opened.remove(twin), close: mark }),
            Some((twin, false)) if opens => opened[twin] = mark,
            // The star in `(a, b)*2` is a times sign, and opens nothing.
            None if opens && (is_double || before != ')') => opened.push(mark),
            _ => {}
        }
    }
    pairs
}

/// Puts a comma between emphasised entries that stand side by side.
/// `barracks **5 archers** **2 swords**` is three entries, but `**5** **archers**` is one.
fn part_neighbours(plain: &mut Undecorated, pairs: &[Emphasised]) {
    let inside = |plain: &Undecorated, pair: &Emphasised| {
        plain.text[pair.open.end..pair.close.start].trim().to_owned()
    };
    // Nested emphasis, such as bold italic, counts as one span.
    let mut outer: Vec<&Emphasised> = Vec::new();
    for pair in pairs {
        while outer.last().is_some_and(|last| last.close.end > pair.open.start) {
            outer.pop();
        }
        outer.push(pair);
    }
    for (first, second) in outer.iter().zip(outer.iter().skip(1)) {
        let is_beside = plain.text[first.close.end..second.open.start].chars().all(|c| c == ' ');
        let entry = inside(plain, first);
        if is_beside && has_word(&entry) && has_word(&inside(plain, second)) {
            if starts_with_digit(&entry) {
                plain.part(first.open.clone(), ",");
            }
            plain.part(second.open.clone(), ",");
        }
    }
}

/// Handles the stars that have no partner. Bullets are blanked or become commas, and times signs
/// stay.
fn strip_stars(plain: &mut Undecorated) {
    let stars = plain.find("*", &STARS);
    let lines = stars.chunk_by(|a, b| !plain.text[a.end..b.start].contains('\n'));
    for line in Vec::from_iter(lines) {
        let is_list =
            plain.starts_line(line[0].start) || plain.before(line[0].start).ends_with(':');
        let leading_counts = line.iter().filter(|star| leads_count(plain, star)).count();
        for star in line {
            let is_times = starts_with_digit(plain.after(star.end)) && !leads_count(plain, star);
            if star.len() > 1 || plain.starts_line(star.start) {
                plain.blank(star.clone());
            } else if is_list && is_spaced(plain, star) && !is_times {
                plain.part(star.clone(), ",");
            } else if leading_counts > 1 && leads_count(plain, star) {
                // In `rax * 5 archers * 2 swords` the stars could be bullets or times signs, so
                // the text is read as if it had none.
                plain.blank(star.clone());
            }
        }
    }
}

fn is_spaced(plain: &Undecorated, star: &Range<usize>) -> bool {
    plain.text[..star.start].ends_with(char::is_whitespace)
        && plain.text[star.end..].starts_with(char::is_whitespace)
}

/// Whether a count and then a name follow: `* 5 archers`.
fn leads_count(plain: &Undecorated, star: &Range<usize>) -> bool {
    let mut words = plain.after(star.end).split(' ').filter(|word| !word.is_empty());
    let is_count = |word: &str| {
        starts_with_digit(word) && word.ends_with(char::is_alphanumeric) && !word.contains('\n')
    };
    is_spaced(plain, star)
        && words.next().is_some_and(is_count)
        && words.next().is_some_and(|word| word.starts_with(char::is_alphabetic))
}
