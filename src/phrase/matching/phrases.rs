//! Finds names of several words where each word may be shortened, inflected or left out.

use std::collections::{BTreeMap, HashMap};
use std::ops::Bound;

use super::stem::stem;

/// The fewest letters that a word may be shortened to.
pub const SHORTEST_PREFIX: usize = 3;

/// A word, with the stem that it shares with its inflections and its synonyms.
#[derive(Clone, Debug)]
pub struct Word {
    text: String,
    stem: String,
}

impl Word {
    fn fits(&self, whole: &Self) -> bool {
        let begins = |start: &String| {
            start.chars().count() >= SHORTEST_PREFIX && whole.text.starts_with(start)
        };
        self.stem == whole.stem || begins(&self.text) || begins(&self.stem)
    }
}

/// The names that have several words. Each is identified by its `place`, an index that the caller
/// chooses.
#[derive(Clone, Debug, Default)]
pub struct Phrases {
    names: BTreeMap<usize, Vec<Word>>,
    /// The names that have each word and each stem. The map is sorted, so words with the same
    /// beginning lie together.
    by_word: BTreeMap<String, Vec<usize>>,
    /// Maps the stem of each synonym to the stem of the first word in its group.
    synonyms: HashMap<String, String>,
}

impl Phrases {
    /// Makes these words interchangeable. Call it before adding any name.
    pub fn add_synonyms(&mut self, words: &[&str]) {
        self.synonyms.extend(
            words.iter().map(|word| (stem(word).into_owned(), stem(words[0]).into_owned())),
        );
    }

    pub fn add(&mut self, words: &[String], place: usize) {
        if words.len() > 1 {
            let words = Vec::from_iter(words.iter().map(|word| self.word(word)));
            for form in words.iter().flat_map(|word| [&word.text, &word.stem]) {
                self.by_word.entry(form.clone()).or_default().push(place);
            }
            self.names.insert(place, words);
        }
    }

    fn word(&self, text: &str) -> Word {
        let own = stem(text).into_owned();
        Word { text: text.to_owned(), stem: self.synonyms.get(&own).cloned().unwrap_or(own) }
    }

    /// The places of the names that have all these words in this order, such as `kami rats`.
    pub fn find(&self, typed: &[&str]) -> Vec<usize> {
        let typed = Vec::from_iter(typed.iter().map(|word| self.word(word)));
        let Some(first) = typed.first() else { return Vec::new() };
        let onwards =
            self.by_word.range::<str, _>((Bound::Included(&*first.text), Bound::Unbounded));
        let begun = onwards.take_while(|(word, _)| {
            first.text.len() >= SHORTEST_PREFIX && word.starts_with(&first.text)
        });
        let mut places = Vec::from_iter(
            begun.map(|(_, places)| places).chain(self.by_word.get(&first.stem)).flatten().copied(),
        );
        places.sort_unstable();
        places.dedup();
        places.retain(|place| {
            let mut rest = self.names[place].iter();
            typed.iter().all(|word| rest.any(|whole| word.fits(whole)))
        });
        places
    }
}
