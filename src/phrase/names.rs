//! Finds what a few typed words name.

use super::stem::{looks_plural, stem};
use super::token::words;

const SHORTEST_PREFIX: usize = 3;

/// How well typed words fit a name, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Exact,
    Inflected,
    Prefix,
    /// A likely misspelling, which the reply must own up to.
    Near,
}

/// Everything that some typed words could name.
#[derive(Clone, Debug, PartialEq)]
pub struct Found<T> {
    fits: Vec<(Fit, T)>,
    /// Typed in the plural, so a count was probably meant.
    pub plural: bool,
    /// Only the first word of longer names, such as "dark".
    pub(super) unfinished: bool,
}

impl<T: Copy + PartialEq> Found<T> {
    pub fn exactly(value: T) -> Self {
        Self { fits: vec![(Fit::Exact, value)], plural: false, unfinished: false }
    }

    pub fn fit(&self) -> Fit {
        self.fits.first().map_or(Fit::Near, |&(fit, _)| fit)
    }

    /// The best-fitting values among the `allowed`. More than one is an ambiguity.
    pub fn best(&self, allowed: impl Fn(T) -> bool) -> Vec<T> {
        let mut fits = self.fits.iter().filter(|&&(_, value)| allowed(value)).peekable();
        let best = fits.peek().map(|&&(fit, _)| fit);
        let equals = fits.take_while(|&&(fit, _)| Some(fit) == best);
        distinct(equals.map(|&(_, value)| value))
    }
}

/// A name that was not taken quite as typed, which the reply has to say.
#[derive(Clone, Debug, PartialEq)]
pub enum Assumption<T> {
    Spelling {
        typed: String,
        unit: T,
    },
    /// A plural without a count.
    JustOne {
        typed: String,
    },
}

impl<T: Copy + PartialEq> Assumption<T> {
    /// Adds what it takes to read `typed` as `unit`, unless that is nothing or said already.
    pub fn note(notes: &mut Vec<Self>, typed: &str, fit: Fit, unit: T, lacks_count: bool) {
        let typed = typed.to_owned();
        let note = match fit {
            Fit::Near => Self::Spelling { typed, unit },
            _ if lacks_count => Self::JustOne { typed },
            _ => return,
        };
        if !notes.contains(&note) {
            notes.push(note);
        }
    }
}

/// Words run together, so that "watch tower" and "watchtower" are equal.
#[derive(Clone, Debug)]
struct Spelling {
    letters: String,
    stems: String,
    length: usize,
}

impl Spelling {
    fn of(words: &[impl AsRef<str>]) -> Self {
        let letters: String = words.iter().map(AsRef::as_ref).collect();
        let stems = words.iter().map(|word| stem(word.as_ref())).collect();
        let length = letters.chars().count();
        Self { letters, stems, length }
    }

    /// The slips between this and `name`, if they are few enough for its length.
    fn slips_from(&self, name: &Self) -> Option<usize> {
        let within = |typed: &str, name: &str| {
            let length = typed.chars().count();
            let allowed = usize::from(length >= 5) + usize::from(length >= 8);
            // Each letter that the name lacks takes a slip, and counting those is far quicker.
            let is_close = allowed > 0
                && length.abs_diff(name.chars().count()) <= allowed
                && typed
                    .chars()
                    .filter(|&c| !name.chars().any(|own| own == c))
                    .nth(allowed)
                    .is_none();
            let slips = is_close.then(|| strsim::osa_distance(typed, name));
            slips.filter(|&slips| slips <= allowed)
        };
        if self.letters.is_ascii() != name.letters.is_ascii() {
            return None;
        }
        let slips = [within(&self.letters, &name.letters), within(&self.stems, &name.stems)];
        slips.into_iter().flatten().min()
    }
}

#[derive(Clone, Debug)]
struct Entry<T> {
    spelling: Spelling,
    words: Vec<String>,
    /// An id matches whole or not at all.
    is_id: bool,
    value: T,
}

/// Names, aliases and ids in every language.
#[derive(Clone, Debug)]
pub struct Names<T> {
    entries: Vec<Entry<T>>,
}

impl<T> Default for Names<T> {
    fn default() -> Self {
        Self { entries: Vec::new() }
    }
}

impl<T: Copy + PartialEq> Names<T> {
    pub fn add(&mut self, name: &str, value: T) {
        self.push(name, false, value);
    }

    pub fn add_id(&mut self, id: &str, value: T) {
        self.push(id, true, value);
    }

    fn push(&mut self, name: &str, is_id: bool, value: T) {
        let words = words(name);
        if !words.is_empty() {
            let spelling = Spelling::of(&words);
            self.entries.push(Entry { spelling, words, is_id, value });
        }
    }

    /// What the whole of `text` names, by any fit.
    pub fn find(&self, text: &str) -> Option<Found<T>> {
        let words = words(text);
        let words: Vec<_> = words.iter().map(String::as_str).collect();
        self.spelled(&words).or_else(|| self.misspelled(&words))
    }

    pub(super) fn spelled(&self, words: &[&str]) -> Option<Found<T>> {
        let typed = Spelling::of(words);
        let mut fits = Vec::new();
        let mut unfinished = true;
        for entry in &self.entries {
            let name = &entry.spelling;
            let fit = if name.letters == typed.letters {
                Fit::Exact
            } else if entry.is_id {
                continue;
            } else if name.stems == typed.stems {
                Fit::Inflected
            } else if typed.length >= SHORTEST_PREFIX && name.letters.starts_with(&typed.letters) {
                Fit::Prefix
            } else {
                continue;
            };
            unfinished &= fit == Fit::Prefix && entry.words[0] == typed.letters;
            fits.push((fit, entry.value));
        }
        fits.sort_by_key(|&(fit, _)| fit);
        let plural = fits.first()?.0 == Fit::Inflected && looks_plural(&typed.letters);
        Some(Found { fits, plural, unfinished })
    }

    pub(super) fn misspelled(&self, words: &[&str]) -> Option<Found<T>> {
        let typed = Spelling::of(words);
        // Otherwise a short word could vanish into its neighbour as a slip.
        let shortest_word = words.iter().map(|word| word.chars().count()).min()?;
        let near: Vec<_> = self
            .spellable()
            .filter_map(|entry| Some((typed.slips_from(&entry.spelling)?, entry.value)))
            .filter(|&(slips, _)| slips < shortest_word)
            .collect();
        let fewest = near.iter().map(|&(slips, _)| slips).min()?;
        let nearest = near.into_iter().filter(|&(slips, _)| slips == fewest);
        let fits = nearest.map(|(_, value)| (Fit::Near, value)).collect();
        Some(Found { fits, plural: false, unfinished: false })
    }

    /// Values whose names resemble `text`, likeliest first.
    pub fn nearest(&self, text: &str) -> Vec<T> {
        let words = words(text);
        let typed = Spelling::of(&words);
        let likeness = |entry: &Entry<T>| {
            let name = &entry.spelling;
            if typed.length == 0 || typed.length > 2 * name.length {
                return 0.0;
            }
            let shares_word = words.iter().any(|word| {
                word.len() > SHORTEST_PREFIX
                    && entry.words.iter().any(|own| stem(own) == stem(word))
            });
            let is_part = shares_word || name.letters.starts_with(&typed.letters);
            let likeness = strsim::normalized_damerau_levenshtein(&typed.letters, &name.letters);
            if is_part { 0.6 + 0.4 * likeness } else { likeness }
        };
        let mut ranked: Vec<_> =
            self.spellable().map(|entry| (likeness(entry), entry.value)).collect();
        ranked.retain(|&(likeness, _)| likeness > 0.55);
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        distinct(ranked.into_iter().map(|(_, value)| value))
    }

    /// Values with a name that starts with `text`, then those with a later word that does.
    pub fn starting_with(&self, text: &str) -> Vec<T> {
        let typed = &words(text).concat();
        let from_word = |skipped: usize| {
            self.spellable().filter(move |entry| {
                entry.words.get(skipped..).is_some_and(|rest| rest.concat().starts_with(typed))
            })
        };
        distinct((0..3).flat_map(from_word).map(|entry| entry.value))
    }

    fn spellable(&self) -> impl Iterator<Item = &Entry<T>> {
        self.entries.iter().filter(|entry| !entry.is_id)
    }
}

fn distinct<T: PartialEq>(values: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = Vec::new();
    for value in values {
        if !seen.contains(&value) {
            seen.push(value);
        }
    }
    seen
}
