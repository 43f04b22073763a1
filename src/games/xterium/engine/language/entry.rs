//! Entries as the game's pages show them: a name, often twice, and then its count.

use super::{Heading, Mistake, MistakeKind, Part, Piece, Reader, Role};
use crate::phrase::{CountMistake, Span};

/// A word this short after a count may be its suffix.
const LONGEST_SUFFIX: usize = 4;

/// Some words of one line, and the number that comes next.
pub struct Entry<'a> {
    pub label: &'a [Piece],
    pub count: Option<&'a Piece>,
    /// The piece right after the count, which may be a suffix of it.
    pub next: Option<&'a Piece>,
}

/// Pairs each run of words with the number after it. A label that is repeated before its count
/// makes one entry.
pub fn entries<'a>(text: &str, pieces: &'a [Piece]) -> Vec<Entry<'a>> {
    let is_word = |piece: &Piece| {
        !piece.is_number() && piece.part != Part::Break && piece.part != Part::Colon
    };
    let mut entries: Vec<Entry> = Vec::new();
    let mut at = 0;
    for run in pieces.chunk_by(|a, b| is_word(a) && is_word(b)) {
        at += run.len();
        let open = entries.last_mut().filter(|last| last.count.is_none());
        let first = &run[0];
        if first.is_number() {
            let (count, next) = (Some(first), pieces.get(at));
            match open {
                Some(entry) => (entry.count, entry.next) = (count, next),
                None => entries.push(Entry { label: &[], count, next }),
            }
        } else if is_word(first) && !run.iter().all(Piece::is_punctuation) {
            let entry = Entry { label: run, count: None, next: None };
            if open.is_none_or(|open| open.words(text) != entry.words(text)) {
                entries.push(entry);
            }
        }
    }
    entries
}

impl Entry<'_> {
    /// Returns the one name or keyword that the label consists of, however often it is repeated.
    pub fn only(&self) -> Option<&Piece> {
        let mut words = self.label.iter().filter(|it| !it.is_punctuation());
        words.next().filter(|first| words.all(|it| it.part == first.part))
    }

    pub fn span(&self) -> Span {
        self.label.iter().map(|it| it.span).reduce(Span::to).unwrap_or_default()
    }

    /// Returns the label's text. A copied icon repeats the label, and that repetition is dropped.
    fn words(&self, text: &str) -> String {
        let words: Vec<_> = self.span().of(text).split_whitespace().collect();
        let (first, second) = words.split_at(words.len() / 2);
        if first == second { first.join(" ") } else { words.join(" ") }
    }
}

impl Reader<'_> {
    /// Adds the unit, or notes that the entry was left out.
    pub(super) fn entry(&mut self, entry: &Entry) -> Result<(), Mistake> {
        match (entry.only(), entry.count) {
            (None, Some(count)) if entry.label.is_empty() => {
                return Err(Mistake::new(MistakeKind::Count(CountMistake::Stray), count.span));
            }
            (Some(name), Some(count)) if name.is_name() => {
                self.check_count(entry, count)?;
                self.add_once(name, count)?;
            }
            (Some(name), _) if name.is(Heading::Missile) => self.reading.has_missiles = true,
            _ => self.leave_out(entry),
        }
        Ok(())
    }

    /// Lists the entry as skipped, unless its count is 0.
    pub(super) fn leave_out(&mut self, entry: &Entry) {
        let (words, count) = (entry.words(self.text), entry.count.map(|it| it.span.of(self.text)));
        match count {
            Some("0") => {}
            Some(count) => self.reading.skipped.push(format!("{words} {count}")),
            None => self.reading.skipped.push(words),
        }
    }

    /// Refuses `-5`, and a suffix that we do not know, such as that of `12Qa`.
    fn check_count(&self, entry: &Entry, count: &Piece) -> Result<(), Mistake> {
        if let Some(dash) = entry.label.last().filter(|it| self.is_minus(it)) {
            return Err(Mistake::new(MistakeKind::Misplaced, dash.span));
        }
        let Some(next) = entry.next.filter(|it| it.part == Part::Unknown) else { return Ok(()) };
        let word = next.span.of(self.text).split_whitespace().next().unwrap_or_default();
        let span = Span::from(count.span.start..next.span.start + word.len());
        let ends_line = self.text[span.end..].trim_start_matches(' ').starts_with(['\n', '\r']);
        if next.span.start == count.span.end || ends_line || word.chars().count() <= LONGEST_SUFFIX
        {
            return Err(Mistake::new(MistakeKind::UnknownSuffix, span));
        }
        Ok(())
    }
}
