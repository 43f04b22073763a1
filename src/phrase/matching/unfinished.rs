//! The name that a player is in the middle of typing.

use crate::phrase::text::token::{Sign, Token, tokens};
use crate::phrase::{Language, Vocabulary};

pub struct Unfinished<N> {
    /// The text up to the name, ready for one to be added.
    pub before: String,
    pub candidates: Vec<N>,
    /// The language of the name's first letters, if it has any.
    pub language: Option<Language>,
}

impl<N: Copy + Ord, K> Vocabulary<N, K> {
    /// Finds the names that could complete the end of `text`. Returns `None` if the text ends in
    /// something that no name starts with.
    pub fn unfinished(&self, text: &str) -> Option<Unfinished<N>> {
        let tokens = tokens(text);
        let may_be_in_name = |token: &&Token| matches!(token.sign, Sign::Word(_) | Sign::Dash);
        let last = tokens.iter().rev().take_while(may_be_in_name);
        let last = last.filter_map(|token| Some((token.word()?, token.span.start)));
        // No name has more words than letters, which limits how far back to look.
        let mut words: Vec<_> = last.take(self.names.longest()).collect();
        words.reverse();
        let begun = (0..words.len()).find_map(|first| {
            let (before, name) = text.split_at_checked(words[first].1)?;
            let letters: String = words[first..].iter().map(|&(word, _)| word).collect();
            let candidates = self.names.starting_with_letters(&letters);
            (!candidates.is_empty()).then(|| Unfinished {
                before: before.to_owned(),
                candidates,
                language: Some(Language::of(name)),
            })
        });
        let has_space = text.ends_with(char::is_whitespace);
        let gap = match tokens.last().map(|token| &token.sign) {
            _ if begun.is_some() => return begun,
            None | Some(Sign::Open) => "",
            Some(Sign::Word(_) | Sign::Digits(_)) if !has_space => return None,
            _ if has_space => "",
            _ => " ",
        };
        let candidates = self.names.starting_with("");
        Some(Unfinished { before: format!("{text}{gap}"), candidates, language: None })
    }
}
