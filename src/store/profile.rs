//! A user's own stored data, which is the same on every server.

use std::collections::BTreeMap;

/// A user's named texts, such as their ships and research in one game. The game limits their size.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile(pub BTreeMap<String, String>);

impl Profile {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// Sets an entry, or removes it if `text` is empty.
    pub fn set(&mut self, name: &str, text: String) {
        self.0.insert(name.to_owned(), text);
        self.0.retain(|_, text| !text.is_empty());
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
