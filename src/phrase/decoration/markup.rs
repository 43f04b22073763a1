//! Decoration that is known by its shape alone: tags, mentions, headers, emoji and bullets.

use icu_properties::CodePointSetData;
use icu_properties::props::{EmojiComponent, ExtendedPictographic};

use super::plain::{Pattern, Undecorated, has_word, pattern, starts_with_digit, starts_with_times};
use crate::phrase::text::token;

static STRUCK: Pattern = Pattern::new(|| pattern(r"(?s)~~.+?~~|\[[sS]\].*?\[/[sS]\]"));

/// The header of a copied chat message: `Name — Today at 08:12`. If the line breaks were lost, only
/// a header at the very start can be told from the list.
static HEADER: Pattern = Pattern::new(|| {
    let day = "(?:Today|Yesterday|Сьогодні|[ВУ]чора|Сегодня|Вчера),? (?:at|о|об|в)";
    let date = "[0-9]{1,4}[./-][0-9]{1,2}[./-][0-9]{1,4},?";
    let time = "[0-9]{1,2}:[0-9]{2}(?:[ \u{202f}][AP]M)?";
    let name = r"[^\n,/:]{0,48}[—–-] ";
    pattern(&format!(r"(?mR)\A{name}(?:{day}|{date}) {time}|^{name}(?:{day}|{date}) {time} *$"))
});

/// Custom emoji, mentions and timestamps.
static DISCORD: Pattern = Pattern::new(|| {
    pattern(
        r"<(?:a?:[0-9A-Za-z_~]+:|@[!&]?|#)[0-9]+>|<t:-?[0-9]+(?::[A-Za-z])?>|@(?:everyone|here)(?-u:\b)",
    )
});

/// A code fence with its language tag. Only known languages match, since any other word after a
/// fence may be the first entry.
static FENCE: Pattern = Pattern::new(|| {
    let languages = "ansi|asciidoc|bash|c|cpp|cs|css|csv|diff|fix|html|ini|java|javascript|js|json|\
        lua|markdown|md|plain|plaintext|prolog|py|python|rs|rust|sh|sql|text|toml|ts|txt|xml|yaml|yml";
    pattern(&format!(r"```(?:(?i-u:{languages})[ \r\n])?"))
});

static BBCODE: Pattern = Pattern::new(|| {
    let tags = r"b|i|u|color|size|font|align|center|left|right|quote|code|spoiler|url|hr|h[1-6]|list|ul|ol|li|\*|table|tr|td|th";
    pattern(&format!(r"\[/?(?i-u:{tags})(?:=[^\[\]\n]*)?\]"))
});

static SHORTCODE: Pattern = Pattern::new(|| pattern(r":[a-z][a-z0-9_]*:|:[+-]1:|:-?\)+"));

/// A custom emoji or a shortcode, such as `:archer:`, which may be a unit's icon.
static ICON: Pattern = Pattern::new(|| pattern(r"<a?:[0-9A-Za-z_]+:[0-9]+>|:[a-z][a-z0-9_]*:"));

/// The marks that start a line: quotes, headings, small text, bullets and tick boxes. A dash needs
/// a space after it, so that `-5` keeps its minus.
static LINE_START: Pattern = Pattern::new(|| {
    pattern(r"(?m)^(?:[ \t]*(?:(?:>+|#{1,6}|-#|[-–—]|\[[ xX]\])[ \u{a0}]|[•·‣◦●▪]))+")
});

/// The mark of a heading or of small text in the middle of a line, where a line break was lost.
static HEADING: Pattern = Pattern::new(|| pattern(r" (?:#{2,3}|-#) "));

/// The marks that may wrap a drawing: quotes, stars and underlining.
static WRAPPING: Pattern = Pattern::new(|| pattern(r"(?m)^ *>+ |\*+|__"));

const DIGITS: [&str; 10] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

pub fn strip_struck(plain: &mut Undecorated) {
    for place in plain.find("~[", &STRUCK) {
        // The count of a struck name must not pass to the name before it.
        let after = plain.after(place.end);
        let leaves_count = starts_with_digit(after) || starts_with_times(after);
        let separator = if leaves_count && has_word(&plain.text[place.clone()]) { "," } else { "" };
        plain.struck.push(place.clone().into());
        plain.part(place, separator);
    }
}

/// Replaces a unit's icon with a comma where the count after it would otherwise pass to another
/// unit's name, as in `rax :archer: x5`.
pub fn part_icons(plain: &mut Undecorated, is_name: impl Fn(&str) -> bool) {
    for place in plain.find(":", &ICON) {
        let name = plain.text[place.clone()].split(':').nth(1).unwrap_or_default().to_lowercase();
        let (before, after) = (plain.before(place.start), plain.after(place.end));
        let last_word = before.rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        let is_other = !last_word.is_empty() && !last_word.to_lowercase().starts_with(&name);
        let has_count = starts_with_digit(after) || starts_with_times(after);
        if before.len() < place.start && is_other && has_count && is_name(&name) {
            plain.part(place, ",");
        }
    }
}

pub fn strip_tags(plain: &mut Undecorated) {
    for (signs, tags) in [("<@", &DISCORD), ("`", &FENCE)] {
        plain.find(signs, tags).into_iter().for_each(|place| plain.blank(place));
    }
    for place in plain.find("[", &BBCODE) {
        match plain.text[place.clone()].to_ascii_lowercase().as_str() {
            "[*]" | "[li]" => plain.part(place, ","),
            "[/td]" | "[/th]" => plain.write(place, "\t"),
            "[/tr]" => plain.write(place, "\n"),
            _ => plain.blank(place),
        }
    }
    if plain.text.contains(':') {
        plain.find("—–-", &HEADER).into_iter().for_each(|place| plain.blank(place));
    }
}

pub fn strip_emoji(plain: &mut Undecorated) {
    for place in plain.find(":", &SHORTCODE) {
        let name = plain.text[place.clone()].trim_matches(':');
        // A colon right after a word, as in `side:zhon:`, does not start an emoji.
        if !name.ends_with(')') && plain.text[..place.start].ends_with(char::is_alphanumeric) {
            continue;
        }
        let sign = match name {
            "x" | "heavy_multiplication_x" => " x",
            "heavy_plus_sign" => "+",
            "keycap_ten" => "🔟",
            "infinity" => "∞",
            "point_right" | "fast_forward" => "/",
            _ if name.starts_with("arrow_") => "/",
            _ => &(DIGITS.iter().position(|&digit| digit == name))
                .map_or_else(String::new, |digit| format!("{digit}\u{20e3}")),
        };
        plain.write(place, sign);
    }
    let pictures = plain.text.char_indices().filter(|&(_, c)| is_picture(c));
    for (at, picture) in Vec::from_iter(pictures) {
        plain.blank(at..at + picture.len_utf8());
    }
}

/// An emoji, shape or dingbat that stands for no sign and no number.
fn is_picture(c: char) -> bool {
    let is_emoji = || {
        CodePointSetData::new::<ExtendedPictographic>().contains(c)
            || c > '\u{ffff}' && CodePointSetData::new::<EmojiComponent>().contains(c)
    };
    let has_meaning =
        || c.is_numeric() || "♾➖➗🔟💯‼⁉".contains(c) || token::symbol_sign(c).is_some();
    !c.is_ascii() && (('■'..='➿').contains(&c) || is_emoji()) && !has_meaning()
}

pub fn strip_line_starts(plain: &mut Undecorated) {
    plain.find(">#-–—[•·‣◦●▪", &LINE_START).into_iter().for_each(|place| plain.blank(place));
    plain.find("#", &HEADING).into_iter().for_each(|place| plain.part(place, "/"));
}

/// Blanks the quote marks, bold and underlining around a drawing. Any other stars were meant as
/// cells, so they stay for the game to ask about.
pub fn strip_wrapping(plain: &mut Undecorated) {
    for place in plain.find(">*_", &WRAPPING) {
        let is_outside = plain.text[..place.start].trim().is_empty()
            || plain.text[place.end..].trim().is_empty();
        if plain.text[place.clone()].contains('>') || place.len() == 2 && is_outside {
            plain.blank(place);
        }
    }
}
