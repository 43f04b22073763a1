//! Words as they are compared, and how far apart two spellings are.

use super::stem::stem;

/// Words run together, so that "watch tower" and "watchtower" are equal.
#[derive(Clone, Debug, Default)]
pub struct Spelling {
    pub letters: Letters,
    pub stems: Letters,
    /// The length of the shortest word.
    pub shortest: Option<usize>,
}

impl Spelling {
    pub fn of(words: &[impl AsRef<str>]) -> Self {
        let mut spelling = Self::default();
        for word in words.iter().map(AsRef::as_ref) {
            let length = word.chars().count();
            spelling.letters.push(word);
            spelling.stems.push(&stem(word));
            spelling.shortest = Some(spelling.shortest.map_or(length, |other| other.min(length)));
        }
        spelling
    }
}

#[derive(Clone, Debug, Default)]
pub struct Letters {
    pub text: String,
    pub length: usize,
    pub set: LetterSet,
}

impl Letters {
    fn push(&mut self, word: &str) {
        self.text.push_str(word);
        for letter in word.chars() {
            self.length += 1;
            self.set.0 |= 1 << (u32::from(letter) % 32 + if letter.is_ascii() { 0 } else { 32 });
        }
    }

    /// The typos that a word of this length may have.
    pub fn allowed_typos(&self) -> usize {
        usize::from(self.length >= 5) + usize::from(self.length >= 8)
    }

    /// Returns a lower bound on the typos between the two, which is far quicker to find than their
    /// edit distance.
    pub fn fewest_typos(&self, other: &Self) -> usize {
        self.length.abs_diff(other.length).max(self.set.fewest_typos(other.set))
    }
}

/// Which letters a word has. Some letters share a bit.
#[derive(Clone, Copy, Debug, Default)]
pub struct LetterSet(u64);

impl LetterSet {
    /// Returns a lower bound on the typos: each letter that one word has and the other lacks needs
    /// one.
    pub fn fewest_typos(self, other: Self) -> usize {
        (self.0 & !other.0).count_ones().max((other.0 & !self.0).count_ones()) as usize
    }
}
