//! The languages of the bot.

use super::choices;
use super::text::fold;

/// A language that names are typed and replies are written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Ukrainian,
}

impl Language {
    /// Guesses the language by the alphabet: Ukrainian if `text` has more Cyrillic than Latin
    /// letters.
    pub fn of(text: &str) -> Self {
        let cyrillic = text.chars().filter(|&c| fold::is_cyrillic(c)).count();
        let latin = text.chars().filter(char::is_ascii_alphabetic).count();
        if cyrillic > latin { Self::Ukrainian } else { Self::English }
    }
}

choices!(Language { English => "en", Ukrainian => "uk" });
