//! Names that stay in one piece whatever digits, signs or keywords they hold, such as `Archer 2`.

use std::collections::HashSet;

use crate::phrase::text::token::{Sign, Token};

#[derive(Clone, Debug, Default)]
pub struct WholeNames {
    names: HashSet<String>,
    /// The beginnings of the names that go on with a number, such as `Archer` for `Archer 2`.
    numbered: HashSet<String>,
    /// The length of the longest name, in tokens.
    longest: usize,
}

impl WholeNames {
    /// Adds a name, which may then be typed with its signs or without them.
    pub fn add(&mut self, name: &[Token]) {
        if !name.iter().any(|token| token.word().is_some()) {
            return;
        }
        let bare = name.iter().filter(|token| token.word().or(token.digits()).is_some());
        for form in [name, &Vec::from_iter(bare.cloned())] {
            let starts = Vec::from_iter(starts(form));
            for (start, next) in starts.iter().zip(&form[1..]) {
                if matches!(next.sign, Sign::Digits(_) | Sign::Times) {
                    self.numbered.insert(start.clone());
                }
            }
            self.names.extend(starts.last().cloned());
        }
        self.longest = self.longest.max(name.len());
    }

    /// How many of `tokens` the longest name at their start takes.
    pub fn length(&self, tokens: &[Token]) -> Option<usize> {
        let starts = starts(tokens).take(self.longest).zip(1..);
        starts.filter(|(start, _)| self.names.contains(start)).map(|(_, length)| length).last()
    }

    pub fn is_continued_by_number(&self, name: &[Token]) -> bool {
        starts(name).last().is_some_and(|name| self.numbered.contains(&name))
    }
}

/// Returns the first token as text, then the first two, and so on. The space before a number
/// counts, so `wall2` differs from `wall 2`.
fn starts(tokens: &[Token]) -> impl Iterator<Item = String> {
    tokens.iter().enumerate().scan(String::new(), |text, (at, token)| {
        let is_glued = tokens[..at].last().is_some_and(|last| last.touches(token));
        let gap = if is_glued && token.word().is_none() { "" } else { " " };
        *text += &match &token.sign {
            Sign::Word(own) | Sign::Digits(own) => format!("{gap}{own}"),
            Sign::Times => format!("{gap}×"),
            sign => format!(" {sign:?}"),
        };
        Some(text.clone())
    })
}
