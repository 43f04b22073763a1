//! Removes the times that a posted build lists beside its steps, as in `1:20 lode`.

use std::ops::Range;

use super::plain::{Pattern, Undecorated, has_word, pattern, starts_with_times};

static TIME: Pattern = Pattern::new(|| {
    let time = r"[0-9]+(?::[0-9]+)+(?:\.[0-9]+)?";
    pattern(&format!(r"{time}(?: ?[-–—] ?{time})?(?: ?(?:mins?|sec|s)(?-u:\b))?"))
});

/// Words that introduce a time, and are removed with it.
const AT: [&str; 7] = ["at", "around", "о", "об", "на", "в", "близько"];
/// Words that may stand between a keyword and its time, as in `wait for 0:20`.
const FOR: [&str; 6] = ["for", "till", "until", "about", "ще", "на"];

/// Blanks the steps' times, if there are at least two. A time stays if `takes_time` accepts the
/// word before it.
pub fn strip(plain: &mut Undecorated, takes_time: impl Fn(&str) -> bool) {
    let mut times = plain.find(":", &TIME);
    times.retain(|time| is_time(&plain.text, time) && !is_meant(plain, time.start, &takes_time));
    // A time that belongs to no step may be the one to report on, as in "swords nonstop by 3:00".
    // It stays for the game to read.
    let is_leading = times.first().is_some_and(|time| !has_word(entry_before(plain, time.start)));
    times.retain(|time| {
        let (word, _) = last_word(plain.before(time.start));
        word != "by"
    });
    times.pop_if(|last| {
        let is_alone = !has_word(entry_before(plain, with_surroundings(plain, last.clone()).start));
        !has_word(&plain.text[last.end..]) && (is_leading || is_alone)
    });
    if times.len() < 2 || times.iter().all(|time| may_be_label(plain, time)) {
        return;
    }
    for time in times {
        let place = with_surroundings(plain, time.clone());
        let after = plain.after(place.end);
        let leads_entry = after.starts_with(char::is_alphanumeric) && !starts_with_times(after);
        // In `5 @1:30 archers` the count still needs its name.
        let entry = entry_before(plain, place.start);
        let is_count = entry.trim_start().bytes().all(|byte| byte.is_ascii_digit());
        plain.part(place, if leads_entry && !is_count { "," } else { "" });
        plain.clock_times.push(time.into());
    }
}

fn entry_before(plain: &Undecorated, at: usize) -> &str {
    plain.before(at).rsplit([',', '/', '\n']).next().unwrap_or_default()
}

/// Whether a match is minutes and seconds that stand by themselves, unlike `204:50`, `1:5` or
/// `rax2:10`.
fn is_time(text: &str, time: &Range<usize>) -> bool {
    let is_clock = |time: &str| {
        let mut parts = time.split(':').map(|part| part.split(['.', ' ', 'm', 's']).next());
        parts.next().flatten().is_some_and(|minutes| minutes.len() <= 2)
            && parts.flatten().all(|seconds| seconds.len() == 2 && seconds < "60")
    };
    text[time.clone()].split(['-', '–', '—']).map(str::trim).all(is_clock)
        && !text[..time.start].ends_with(char::is_alphanumeric)
        && !text[time.end..].starts_with(char::is_alphanumeric)
}

/// The word that `text` ends with, in lower case, and where it starts.
fn last_word(text: &str) -> (String, usize) {
    let start = text.trim_end_matches(char::is_alphabetic).len();
    (text[start..].to_lowercase(), start)
}

/// Whether the time at `at` is the argument of a keyword, as in `wait 0:20` or `at:3:00`.
fn is_meant(plain: &Undecorated, at: usize, takes_time: impl Fn(&str) -> bool) -> bool {
    let before = plain.before(at);
    let (word, start) = last_word(before.trim_end_matches([':', '=', '(', '~', ' ']));
    let is_option = before.ends_with([':', '=']);
    let takes_time = |word: &str| !word.is_empty() && takes_time(word);
    (is_option || !AT.contains(&word.as_str())) && takes_time(&word)
        || FOR.contains(&word.as_str()) && takes_time(&last_word(plain.before(start)).0)
}

/// Whether what looks like a time could be a builder's number and a count, as in
/// `barracks 2:10 archers`.
fn may_be_label(plain: &Undecorated, time: &Range<usize>) -> bool {
    let (word, _) = last_word(plain.before(time.start));
    matches!(plain.text[time.clone()].as_bytes(), [b'1'..=b'9', b':', b'1'..=b'9', _])
        && !word.is_empty()
        && !AT.contains(&word.as_str())
        && plain.after(time.end).starts_with(char::is_alphabetic)
}

/// Widens a time's range to include its `@` or `at`, its brackets, and the dash that ties it to its
/// step.
fn with_surroundings(plain: &Undecorated, Range { start, mut end }: Range<usize>) -> Range<usize> {
    let past = |rest: &str| plain.text.len() - rest.len();
    let signless = plain.text[..start].trim_end_matches(['@', '~', '≈', ' ']);
    let mut start = past(plain.after(signless.len()));
    let (word, word_start) = last_word(signless);
    if AT.contains(&word.as_str()) {
        start = word_start;
    }
    if let Some(before) = plain.before(start).strip_suffix(['(', '['])
        && let Some(after) = plain.after(end).strip_prefix([')', ']'])
    {
        (start, end) = (before.len(), past(after));
    }
    let ends_step = plain.before(start).ends_with(char::is_alphanumeric);
    if let Some(after) = plain.after(end).strip_prefix(['-', '–', '—', ':', '|'])
        && !after.starts_with('>')
        && !ends_step
    {
        end = past(after);
    }
    plain.before(start).strip_suffix(['-', '–', '—']).map_or(start, str::len)..end
}
