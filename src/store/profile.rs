//! What a user keeps for himself, wherever he is.

use std::collections::BTreeMap;

/// Texts by name, such as his ships and his research in one game. The game bounds their size.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile(pub BTreeMap<String, String>);

impl Profile {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// An empty text removes the entry.
    pub fn set(&mut self, name: &str, text: String) {
        self.0.insert(name.to_owned(), text);
        self.0.retain(|_, text| !text.is_empty());
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
