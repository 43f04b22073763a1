//! Who chose a setting.

use super::words::say;
use crate::phrase::Language;

/// Where the value of a setting came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The request itself gave the value.
    Asked,
    Server,
    Operator,
    Game,
    /// Nobody chose a value, so the bot uses its own guess.
    Guess,
}

impl Source {
    /// Adds the source to a value, as in "5 (this server's default)".
    pub fn describe(self, language: Language, value: String) -> String {
        match self {
            Self::Asked => value,
            Self::Server => say!(language, "from-server", value = value),
            Self::Operator => say!(language, "from-operator", value = value),
            Self::Game => say!(language, "from-game", value = value),
            Self::Guess => say!(language, "from-guess", value = value),
        }
    }
}
