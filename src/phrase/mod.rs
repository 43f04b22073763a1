//! What all typed lists share: folding, counts, name matching and spans.
//!
//! A game brings a [`Vocabulary`] and gets [`Piece`]s that still know where they were typed.

mod choice;
mod count;
mod decoration;
mod fold;
mod glossary;
mod header;
mod keyboard;
mod language;
mod latin;
mod layout;
mod mistake;
mod names;
mod nearest;
mod nouns;
mod number;
mod phrases;
mod piece;
mod range;
mod span;
mod spelling;
mod stem;
mod token;
mod unfinished;
mod whole;

pub use choice::Choice;
pub(crate) use choice::choices;
pub use count::{Expect, Item, counts_lead, pair, pair_from};
pub use decoration::{undecorate, undecorate_drawing, undecorate_steps};
pub use fold::{key, letters};
pub use glossary::Glossary;
pub use header::Header;
pub use keyboard::other_layout;
pub use language::Language;
pub use layout::with_layout;
pub use mistake::{Mistake, check_length, check_unfolded};
pub use names::{Assumption, Fit, Found, Names};
pub use nearest::nearest;
pub use nouns::{Agreement, Amount, Case, Nouns};
pub use number::{CountMistake, Lean, Number, Written};
pub use piece::{LineStart, Part, Piece, Vocabulary};
pub use span::Span;
pub use token::words;

#[cfg(test)]
mod tests;
