//! A mistake in words: what is wrong, a pointer at the place, and what to type.

use super::{Report, Section, grouped, say};
use crate::phrase::{Assumption, CountMistake, Language, Span};

const LONGEST_QUOTE: usize = 60;
const LONGEST_FIX: usize = 400;
/// How many characters an excerpt shows. It has to fit a phone's screen without wrapping.
const EXCERPT: usize = 30;

/// What a game has to say about a mistake.
#[derive(Clone, Debug)]
pub struct Explained {
    pub title: String,
    pub hint: Option<String>,
}

impl Explained {
    pub fn new(title: String, hint: impl Into<Option<String>>) -> Self {
        Self { title, hint: hint.into() }
    }

    /// Makes the report, with an excerpt of `text` that points at `span`. `place` names the field
    /// if the request has several, and `fix` is the text that was probably meant.
    pub fn report(
        self,
        language: Language,
        text: &str,
        span: Span,
        place: Option<String>,
        fix: Option<&str>,
    ) -> Report {
        let excerpt = Section { heading: place, ..Section::table(excerpt(text, span)) };
        let fix =
            fix.map(|fix| say!(language, "mistake-likely", text = clipped_code(fix, LONGEST_FIX)));
        Report::new(self.title, [excerpt, Section::text(self.hint.into_iter().chain(fix))])
    }

    pub fn too_long(language: Language, length: usize, most: usize, hint: String) -> Self {
        let number = |number: usize| grouped(language, number as f64);
        Self::new(
            say!(language, "mistake-too-long", length = number(length), most = number(most)),
            hint,
        )
    }

    pub fn too_long_unfolded(language: Language, word: &str) -> Self {
        Self::new(
            say!(language, "mistake-too-long-unfolded", word = word),
            say!(language, "mistake-too-long-unfolded-hint"),
        )
    }

    /// Explains an unknown word. The hint suggests the `nearest` names, or is `otherwise` if there
    /// are none.
    pub fn unknown(language: Language, word: &str, nearest: &str, otherwise: String) -> Self {
        let hint = if nearest.is_empty() {
            otherwise
        } else {
            say!(language, "mistake-nearest", names = nearest)
        };
        Self::new(say!(language, "mistake-unknown", word = word), hint)
    }

    pub fn ambiguous(language: Language, word: &str, names: &str) -> Self {
        Self::new(
            say!(language, "mistake-ambiguous", word = word),
            say!(language, "mistake-which", names = names),
        )
    }

    /// Explains a mistake in a count, for any game's list. `word` is already quoted.
    pub fn count(language: Language, mistake: CountMistake, word: &str) -> Self {
        let whole = |number: u64| grouped(language, number as f64);
        let (title, hint) = match mistake {
            CountMistake::TwoReadings(small, large) => (
                say!(
                    language,
                    "count-two-readings",
                    word = word,
                    small = whole(small),
                    large = whole(large)
                ),
                say!(language, "count-two-readings-hint"),
            ),
            CountMistake::NotWhole => (
                say!(language, "count-not-whole", word = word),
                say!(language, "count-not-whole-hint"),
            ),
            CountMistake::Zero => {
                (say!(language, "count-zero", word = word), say!(language, "count-zero-hint"))
            }
            CountMistake::Range => {
                (say!(language, "count-range", word = word), say!(language, "count-range-hint"))
            }
            CountMistake::Stray => {
                (say!(language, "count-stray", word = word), say!(language, "count-stray-hint"))
            }
            CountMistake::Ambiguous => (
                say!(language, "count-ambiguous", word = word),
                say!(language, "count-ambiguous-hint"),
            ),
            CountMistake::SoundsLike(number) => (
                say!(language, "count-sounds-like", word = word, number = number),
                say!(language, "count-sounds-like-hint"),
            ),
        };
        Self::new(title, hint)
    }
}

/// Writes a line for each thing that was not taken quite as typed, such as a corrected spelling.
pub fn assumed<'a, N: Copy>(
    language: Language,
    assumptions: &[Assumption<N>],
    name: impl Fn(N) -> &'a str,
) -> Vec<String> {
    let say = |assumption: &Assumption<N>| match assumption {
        Assumption::Spelling { typed, unit } => {
            say!(language, "assumed-spelling", typed = quote(typed), name = name(*unit))
        }
        Assumption::Word { typed, meant } => {
            say!(language, "assumed-spelling", typed = quote(typed), name = *meant)
        }
        Assumption::ClockTimes { typed } => {
            say!(language, "assumed-clock-times", typed = quote(typed))
        }
        Assumption::Struck { typed } => say!(language, "assumed-struck", typed = quote(typed)),
        Assumption::JustOne { typed } => say!(language, "assumed-one", typed = quote(typed)),
    };
    assumptions.iter().map(say).collect()
}

/// Replaces the characters with which typed text could leave a code span, start a line, change the
/// direction of writing or control a terminal.
pub fn harmless(text: &str) -> String {
    let is_direction_mark = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}');
    let replace = |c: char| match c {
        '`' => '\'',
        c if c.is_control() || is_direction_mark(c) => ' ',
        c => c,
    };
    text.chars().map(replace).collect()
}

/// Puts typed text in a code span, made harmless and cut short if it is long.
pub fn quote(text: &str) -> String {
    clipped_code(text, LONGEST_QUOTE)
}

fn clipped_code(text: &str, most: usize) -> String {
    let text = harmless(text);
    let text = text.trim();
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("`{}…`", &text[..end]),
        None if text.is_empty() => "` `".to_owned(),
        None => format!("`{text}`"),
    }
}

/// The text around `span` with carets under it, or nothing if the span is all of it.
fn excerpt(text: &str, span: Span) -> Vec<String> {
    let chars = |range| harmless(Span::from(range).of(text)).chars().collect::<Vec<_>>();
    let (before, word, after) =
        (chars(0..span.start), chars(span.start..span.end), chars(span.end..text.len()));
    if word.is_empty() || before.is_empty() && after.is_empty() {
        return Vec::new();
    }
    let marked = word.len().min(EXCERPT);
    let room = EXCERPT - marked;
    let lead = before.len().min((room / 2).max(room.saturating_sub(after.len())));
    let rest = [word, after].concat();
    let shown = rest.len().min(EXCERPT - lead);
    let dots = |is_cut: bool| if is_cut { "…" } else { "" };
    let start =
        dots(lead < before.len()).to_owned() + &String::from_iter(&before[before.len() - lead..]);
    vec![
        format!("{start}{}{}", String::from_iter(&rest[..shown]), dots(shown < rest.len())),
        " ".repeat(start.chars().count()) + &"^".repeat(marked),
    ]
}
