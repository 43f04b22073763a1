//! Keywords, which match exactly or not at all.

use std::collections::HashMap;

use super::token::words;

/// Keywords by their role. In the source, each line is `role: word, another word`.
#[derive(Clone, Debug)]
pub struct Glossary<K> {
    roles: HashMap<String, K>,
}

impl<K> Default for Glossary<K> {
    fn default() -> Self {
        Self { roles: HashMap::new() }
    }
}

impl<K: Copy> Glossary<K> {
    /// Reads an embedded glossary, and panics on a line that `role` does not know.
    pub fn embedded(source: &str, role: impl Fn(&str) -> Option<K>) -> Self {
        let mut roles = HashMap::new();
        for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let entry = line.split_once(':').and_then(|(name, list)| Some((role(name)?, list)));
            let (role, list) = entry.unwrap_or_else(|| panic!("bad glossary line: {line}"));
            roles.extend(list.split(',').map(|keyword| (words(keyword).join(" "), role)));
        }
        Self { roles }
    }

    /// The role of the whole of `text`.
    pub fn find(&self, text: &str) -> Option<K> {
        self.roles.get(&words(text).join(" ")).copied()
    }

    pub(super) fn role(&self, words: &[&str]) -> Option<K> {
        self.roles.get(&words.join(" ")).copied()
    }
}
