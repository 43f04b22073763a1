//! Finds what a few typed words name.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Bound;

use super::phrases::{Phrases, SHORTEST_PREFIX};
use super::spelling::{LetterSet, Letters, Spelling};
use super::stem::{looks_instrumental, looks_plural, stem};
use crate::phrase::text::latin;
use crate::phrase::text::span::Span;
use crate::phrase::text::token::words;

/// The likeness, from 0 to 1, above which a name is worth suggesting.
const ALIKE: f64 = 0.55;
/// The likeness above which a name is offered as a fix to run. It is just over 0.6, since three
/// matching letters in five are not enough.
const LIKELY: f64 = 0.61;
/// The likeness that a name needs if its first letter differs from the typed one.
const CLOSE: f64 = 0.75;

/// How well typed words fit a name, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Exact,
    Inflected,
    Prefix,
    /// A likely misspelling, which the reply must mention.
    Near,
}

/// Everything that some typed words could name.
#[derive(Clone, Debug, PartialEq)]
pub struct Found<T> {
    fits: Vec<(Fit, T)>,
    /// Whether the name was typed in the plural, so that a count was probably meant.
    pub plural: bool,
    /// Whether the name was typed in the case that says "by means of", as in `будівельником`.
    pub instrumental: bool,
    /// Whether the typed word is only the first word of longer names, such as "dark".
    pub(crate) unfinished: bool,
}

impl<T: Copy + Ord> Found<T> {
    pub fn exactly(value: T) -> Self {
        Self::new(vec![(Fit::Exact, value)])
    }

    fn new(fits: Vec<(Fit, T)>) -> Self {
        Self { fits, plural: false, instrumental: false, unfinished: false }
    }

    pub fn fit(&self) -> Fit {
        self.fits.first().map_or(Fit::Near, |&(fit, _)| fit)
    }

    /// Whether any of its values is `allowed`.
    pub fn has(&self, allowed: impl Fn(T) -> bool) -> bool {
        self.fits.iter().any(|&(_, value)| allowed(value))
    }

    /// The best-fitting values among the `allowed`. More than one is an ambiguity.
    pub fn best(&self, allowed: impl Fn(T) -> bool) -> Vec<T> {
        let mut fits = self.fits.iter().filter(|&&(_, value)| allowed(value)).peekable();
        let best = fits.peek().map(|&&(fit, _)| fit);
        let equals = fits.take_while(|&&(fit, _)| Some(fit) == best);
        distinct(equals.map(|&(_, value)| value))
    }
}

/// Something that was not taken quite as typed, which the reply has to say.
#[derive(Clone, Debug, PartialEq)]
pub enum Assumption<T> {
    /// A misspelt name was read as `unit`.
    Spelling { typed: String, unit: T },
    /// A misspelt word other than a name was read as `meant`.
    Word { typed: String, meant: &'static str },
    /// A plural without a count was read as one.
    JustOne { typed: String },
    /// The times beside the steps were left out. `typed` is the first of them.
    ClockTimes { typed: String },
    /// Struck-through text was left out. `typed` is the first stretch of it.
    Struck { typed: String },
}

impl<T: Copy + PartialEq> Assumption<T> {
    /// Records the assumption that was needed to read `typed` as `unit`, if there was one and it is
    /// not in `notes` yet.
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

#[derive(Clone, Debug)]
struct Entry<T> {
    spelling: Spelling,
    words: Vec<String>,
    stems: Vec<String>,
    /// Whether this is an id, which matches only exactly.
    is_id: bool,
    value: T,
}

impl<T> Entry<T> {
    /// Whether each typed word is within a typo or two of the name's word at the same place. This
    /// keeps a phrase with a different word, such as `mass archers`, from passing as a misspelt
    /// name.
    fn is_near_by_word(&self, typed: &[impl AsRef<str>]) -> bool {
        let is_near = |((typed, own), own_stem): ((&str, &String), &String)| {
            let typos =
                strsim::osa_distance(typed, own).min(strsim::osa_distance(&stem(typed), own_stem));
            typos <= 1 + usize::from(own.chars().count() > 5)
        };
        let pairs = typed.iter().map(AsRef::as_ref).zip(&self.words).zip(&self.stems);
        typed.len() == self.words.len() && pairs.into_iter().all(is_near)
    }
}

/// An index for finding misspelt names. For each length, it lists the entries whose letters or
/// stems are that long, each as its set of letters and its index in `Names::entries`.
#[derive(Clone, Debug, Default)]
struct ByLength(Vec<Vec<(LetterSet, usize)>>);

impl ByLength {
    fn add(&mut self, form: &Letters, place: usize) {
        self.0.resize(self.0.len().max(form.length + 1), Vec::new());
        self.0[form.length].push((form.set, place));
    }

    /// Returns the indices of the entries that may be within `typos` of `typed`. The caller still
    /// has to measure the distance.
    fn near(&self, typed: &Letters, typos: usize) -> impl Iterator<Item = usize> {
        let lengths = self.0.iter().skip(typed.length - typos).take(2 * typos + 1);
        let near = lengths.flatten().filter(move |(set, _)| typed.set.fewest_typos(*set) <= typos);
        near.map(|&(_, place)| place)
    }
}

/// Names, aliases and ids in every language.
#[derive(Clone, Debug)]
pub struct Names<T> {
    entries: Vec<Entry<T>>,
    /// The entries' indices by their letters. The map is sorted, so names with the same beginning
    /// lie together.
    by_letters: BTreeMap<String, Vec<usize>>,
    by_id: HashMap<String, Vec<usize>>,
    by_stems: HashMap<String, Vec<usize>>,
    /// The Cyrillic names by their stems in Latin letters. Each has its whole Latin form and its
    /// value.
    by_sound: HashMap<String, Vec<(String, T)>>,
    phrases: Phrases,
    letter_lengths: ByLength,
    stem_lengths: ByLength,
}

impl<T> Default for Names<T> {
    fn default() -> Self {
        Self {
            entries: Vec::new(),
            by_letters: BTreeMap::new(),
            by_id: HashMap::new(),
            by_stems: HashMap::new(),
            by_sound: HashMap::new(),
            phrases: Phrases::default(),
            letter_lengths: ByLength::default(),
            stem_lengths: ByLength::default(),
        }
    }
}

impl<T: Copy + Ord> Names<T> {
    pub fn add(&mut self, name: &str, value: T) {
        self.push(name, false, value);
    }

    pub fn add_id(&mut self, id: &str, value: T) {
        self.push(id, true, value);
    }

    /// Lets any of these words stand for another in a name of several words. Add synonyms before
    /// the names.
    pub fn add_synonyms(&mut self, words: &[&str]) {
        self.phrases.add_synonyms(words);
    }

    /// Lets a Cyrillic name be typed in Latin letters, whole and without typos.
    pub fn add_in_latin(&mut self, name: &str, value: T) {
        if !name.is_ascii() {
            let (sound, stems) = sounds(&words(name));
            self.by_sound.entry(stems).or_default().push((sound, value));
        }
    }

    fn push(&mut self, name: &str, is_id: bool, value: T) {
        let words = words(name);
        if words.is_empty() {
            return;
        }
        let (spelling, place) = (Spelling::of(&words), self.entries.len());
        if is_id {
            self.by_id.entry(spelling.letters.text.clone()).or_default().push(place);
        } else {
            self.by_letters.entry(spelling.letters.text.clone()).or_default().push(place);
            self.by_stems.entry(spelling.stems.text.clone()).or_default().push(place);
            self.phrases.add(&words, place);
            self.letter_lengths.add(&spelling.letters, place);
            self.stem_lengths.add(&spelling.stems, place);
        }
        let stems = words.iter().map(|word| stem(word).into_owned()).collect();
        self.entries.push(Entry { spelling, words, stems, is_id, value });
    }

    /// Returns the number of letters in the longest name.
    pub(crate) fn longest(&self) -> usize {
        self.letter_lengths.0.len().saturating_sub(1)
    }

    /// What the whole of `text` names, by any fit.
    pub fn find(&self, text: &str) -> Option<Found<T>> {
        let words = words(text);
        let typed = Spelling::of(&words);
        self.spelled(&typed).or_else(|| self.in_latin(&words)).or_else(|| self.misspelled(&words))
    }

    /// Finds the Cyrillic names that `words` spell in Latin letters.
    pub(crate) fn in_latin(&self, words: &[impl AsRef<str>]) -> Option<Found<T>> {
        if self.by_sound.is_empty() || !words.iter().all(|word| word.as_ref().is_ascii()) {
            return None;
        }
        let (sound, stems) = sounds(words);
        let names = self.by_sound.get(&stems)?;
        let plural = latin::looks_plural(&sound) && names.iter().all(|(own, _)| *own != sound);
        let fits = names.iter().map(|&(_, value)| (Fit::Inflected, value)).collect();
        Some(Found { plural, ..Found::new(fits) })
    }

    /// Returns the index and fit of each entry that `typed` spells, inflects or begins. The
    /// iterator is lazy, since there may be many.
    pub(crate) fn fits(&self, typed: &Spelling) -> impl Iterator<Item = (Fit, usize)> {
        let letters = typed.letters.text.as_str();
        let may_be_prefix = typed.letters.length >= SHORTEST_PREFIX;
        let onwards = self.by_letters.range::<str, _>((Bound::Included(letters), Bound::Unbounded));
        let begun = onwards.take_while(move |(name, _)| {
            *name == letters || may_be_prefix && name.starts_with(letters)
        });
        let whole = [self.by_id.get(letters), self.by_stems.get(&typed.stems.text)];
        let fit = move |&place: &usize| match &self.entries[place].spelling {
            name if name.letters.text == letters => (Fit::Exact, place),
            name if name.stems.text == typed.stems.text => (Fit::Inflected, place),
            _ => (Fit::Prefix, place),
        };
        begun.map(|(_, places)| places).chain(whole.into_iter().flatten()).flatten().map(fit)
    }

    /// Finds the names that `typed` matches without typos: exactly, inflected or as a prefix.
    pub(crate) fn spelled(&self, typed: &Spelling) -> Option<Found<T>> {
        let (letters, mut fits) = (typed.letters.text.as_str(), Vec::from_iter(self.fits(typed)));
        fits.sort_unstable();
        fits.dedup();
        let plural = fits.first()?.0 == Fit::Inflected && looks_plural(letters);
        let instrumental = fits[0].0 == Fit::Inflected && looks_instrumental(letters);
        let unfinished = fits
            .iter()
            .all(|&(fit, place)| fit == Fit::Prefix && self.entries[place].words[0] == letters);
        let fits = fits.into_iter().map(|(fit, place)| (fit, self.entries[place].value)).collect();
        Some(Found { fits, plural, instrumental, unfinished })
    }

    /// Finds the names that several words fit one by one, as in `kami rats`. Two words may also
    /// stand the other way round, unless both begin a name, since they are then more likely two
    /// names.
    pub(crate) fn word_by_word(&self, words: &[&str]) -> Option<Found<T>> {
        let begins_name = |word: &str| self.fits(&Spelling::of(&[word])).next().is_some();
        let places = match *words {
            [_] => return None,
            [first, second] => {
                let swapped = || {
                    (!begins_name(first) || !begins_name(second))
                        .then(|| self.phrases.find(&[second, first]))
                };
                Some(self.phrases.find(words))
                    .filter(|places| !places.is_empty())
                    .or_else(swapped)?
            }
            _ => self.phrases.find(words),
        };
        let (last, name) = (*words.last()?, &self.entries[*places.first()?]);
        let plural = looks_plural(last) && name.words.iter().all(|own| !own.starts_with(last));
        Some(Found {
            plural,
            ..Found::new(
                places.iter().map(|&place| (Fit::Prefix, self.entries[place].value)).collect(),
            )
        })
    }

    /// Widens `span` by the word on either side, if that belongs to a name of `value`, so that a
    /// suggestion replaces the whole name.
    pub fn whole_span(&self, text: &str, span: Span, value: T) -> Span {
        let is_in_name = |word: &&str| {
            let (typed, mut names) = (
                words(word),
                self.spellable().filter(|entry| entry.value == value && entry.words.len() > 1),
            );
            matches!(&typed[..], [typed] if names.any(|entry| entry.stems.iter().any(|own| *own == stem(typed))))
        };
        let is_letter = |c: char| c.is_alphabetic() || c == '\'';
        let before = Span::from(0..span.start)
            .of(text)
            .strip_suffix(' ')
            .map(|rest| &rest[rest.trim_end_matches(is_letter).len()..]);
        let after = Span::from(span.end..text.len())
            .of(text)
            .strip_prefix(' ')
            .map(|rest| &rest[..rest.len() - rest.trim_start_matches(is_letter).len()]);
        let [before, after] =
            [before, after].map(|word| word.filter(is_in_name).map_or(0, |word| word.len() + 1));
        Span::from(span.start - before..span.end + after)
    }

    /// Finds the names with the fewest typos from `words`, within what their length allows.
    pub(crate) fn misspelled(&self, words: &[impl AsRef<str>]) -> Option<Found<T>> {
        let typed = &Spelling::of(words);
        // There must be fewer typos than the shortest word has letters. Otherwise that whole word
        // could be dropped as typos in its neighbour.
        let most = typed.shortest?.checked_sub(1).filter(|&most| most > 0)?;
        // If one of several words is a name by itself, they may be joined into one word with only
        // one typo. `load stones` and `swords men` may each be one word, but not `swords non`.
        let is_name =
            |word: &str| self.fits(&Spelling::of(&[word])).any(|(fit, _)| fit < Fit::Prefix);
        let has_name = words.len() > 1 && words.iter().any(|word| is_name(word.as_ref()));
        let mut near = Vec::new();
        let mut look = |index: &ByLength, form: fn(&Spelling) -> &Letters| {
            let allowed = form(typed).allowed_typos().min(most);
            if allowed == 0 {
                return;
            }
            for place in index.near(form(typed), allowed) {
                let name = &self.entries[place].spelling;
                let entry = &self.entries[place];
                if name.letters.text.is_ascii() == typed.letters.text.is_ascii() {
                    let typos = strsim::osa_distance(&form(typed).text, &form(name).text);
                    let may_fit = || {
                        words.len() == 1
                            || entry.words.len() == 1 && (typos == 1 || !has_name)
                            || entry.is_near_by_word(words)
                    };
                    near.extend((typos <= allowed && may_fit()).then_some((typos, place)));
                }
            }
        };
        look(&self.letter_lengths, |spelling| &spelling.letters);
        look(&self.stem_lengths, |spelling| &spelling.stems);
        near.sort_unstable();
        near.dedup();
        let nearest = near.chunk_by(|(typos, _), (next_typos, _)| typos == next_typos).next()?;
        let fits = nearest.iter().map(|&(_, place)| (Fit::Near, self.entries[place].value));
        Some(Found::new(fits.collect()))
    }

    /// Values whose names resemble `text`, likeliest first.
    pub fn nearest(&self, text: &str) -> Vec<T> {
        self.more_alike_than(ALIKE, text)
    }

    /// Those of the [`Self::nearest`] that `text` probably meant.
    pub(crate) fn likely(&self, text: &str) -> Vec<T> {
        self.more_alike_than(LIKELY, text)
    }

    fn more_alike_than(&self, least: f64, text: &str) -> Vec<T> {
        let words = words(text);
        let Spelling { letters: typed, stems: typed_stems, .. } = Spelling::of(&words);
        let long_words = words.iter().filter(|word| word.len() > SHORTEST_PREFIX);
        let stems: Vec<_> = long_words.map(|word| stem(word)).collect();
        let likeness = |entry: &Entry<T>| {
            let name = &entry.spelling.letters;
            if typed.length == 0 || typed.length > 2 * name.length {
                return 0.0;
            }
            let shares_word = stems.iter().any(|stem| entry.stems.iter().any(|own| own == stem));
            let likeness = || strsim::normalized_damerau_levenshtein(&typed.text, &name.text);
            if shares_word || name.text.starts_with(&typed.text) {
                return 0.6 + 0.4 * likeness();
            }
            let unlike = typed.fewest_typos(name) as f64 / typed.length.max(name.length) as f64;
            let begins_alike = name.text.chars().next() == typed.text.chars().next();
            match if 1.0 - unlike > ALIKE { likeness() } else { 0.0 } {
                near if near < CLOSE && !begins_alike => 0.0,
                // An ending should not count as a typo, so the stems decide a borderline case:
                // `swrds` is then one letter from `sword`.
                near if near > ALIKE && near <= least => strsim::normalized_damerau_levenshtein(
                    &typed_stems.text,
                    &entry.spelling.stems.text,
                ),
                likeness => likeness,
            }
        };
        let mut ranked: Vec<_> =
            self.spellable().map(|entry| (likeness(entry), entry.value)).collect();
        ranked.retain(|&(likeness, _)| likeness > least);
        ranked.sort_by(|(left, _), (right, _)| right.total_cmp(left));
        distinct(ranked.into_iter().map(|(_, value)| value))
    }

    /// Values with a name that starts with `text`, then those with a later word that does.
    pub fn starting_with(&self, text: &str) -> Vec<T> {
        self.starting_with_letters(&words(text).concat())
    }

    pub(super) fn starting_with_letters(&self, typed: &str) -> Vec<T> {
        let from_word = |skipped: usize| {
            self.spellable().filter(move |entry| {
                entry.words.get(..skipped).is_some_and(|before| {
                    let start = before.iter().map(String::len).sum();
                    entry.spelling.letters.text[start..].starts_with(typed)
                })
            })
        };
        distinct((0..3).flat_map(from_word).map(|entry| entry.value))
    }

    fn spellable(&self) -> impl Iterator<Item = &Entry<T>> {
        self.entries.iter().filter(|entry| !entry.is_id)
    }
}

/// Converts words to Latin letters and runs them together. Returns the whole words and then their
/// stems.
fn sounds(words: &[impl AsRef<str>]) -> (String, String) {
    let sounds: Vec<_> = words.iter().map(|word| latin::sound(word.as_ref())).collect();
    (sounds.concat(), sounds.iter().map(|sound| latin::stem(sound)).collect())
}

fn distinct<T: Copy + Ord>(values: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = BTreeSet::new();
    values.filter(|&value| seen.insert(value)).collect()
}
