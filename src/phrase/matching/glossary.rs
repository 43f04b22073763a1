//! Keywords, which match exactly or not at all.

use std::collections::{HashMap, HashSet};

use crate::phrase::text::token::words;

/// Keywords by their role. In the source, each line is `role: word, another word`.
#[derive(Clone, Debug)]
pub struct Glossary<K> {
    roles: HashMap<String, K>,
    /// The first words of the keywords that have several.
    openers: HashSet<String>,
}

impl<K> Default for Glossary<K> {
    fn default() -> Self {
        Self { roles: HashMap::new(), openers: HashSet::new() }
    }
}

impl<K: Copy> Glossary<K> {
    /// Reads an embedded glossary, and panics on a line that `role` does not know.
    pub fn embedded(source: &'static str, role: impl Fn(&'static str) -> Option<K>) -> Self {
        let mut roles = HashMap::<String, K>::new();
        for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let entry = line.split_once(':').and_then(|(name, list)| Some((role(name)?, list)));
            let (role, list) = entry.unwrap_or_else(|| panic!("bad glossary line: {line}"));
            roles.extend(list.split(',').map(|keyword| (words(keyword).join(" "), role)));
        }
        let openers =
            roles.keys().filter_map(|keyword| Some(keyword.split_once(' ')?.0.to_owned()));
        Self { openers: openers.collect(), roles }
    }

    /// Does nothing if `keyword` has a role already.
    pub fn add(&mut self, keyword: &str, role: K) {
        let words = words(keyword);
        if let [first, _, ..] = &words[..] {
            self.openers.insert(first.clone());
        }
        self.roles.entry(words.join(" ")).or_insert(role);
    }

    /// Returns the role of `text`, if all of it is one keyword.
    pub fn find(&self, text: &str) -> Option<K> {
        self.roles.get(&words(text).join(" ")).copied()
    }

    pub(crate) fn role(&self, words: &[&str]) -> Option<K> {
        match words {
            [word] => self.roles.get(*word).copied(),
            [first, ..] if self.openers.contains(*first) => {
                self.roles.get(&words.join(" ")).copied()
            }
            _ => None,
        }
    }
}
