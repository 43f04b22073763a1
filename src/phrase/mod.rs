//! What all typed lists share: folding, counts, name matching and spans.
//!
//! A game brings a [`Vocabulary`] and gets [`Piece`]s that still know where they were typed.

mod choice;
mod decoration;
mod header;
mod language;
mod layout;
mod matching;
mod mistake;
mod nouns;
mod numbers;
mod piece;
mod text;

pub use choice::Choice;
pub(crate) use choice::choices;
pub use decoration::{undecorate, undecorate_drawing, undecorate_steps};
pub use header::Header;
pub use language::Language;
pub use layout::with_layout;
pub use matching::glossary::Glossary;
pub use matching::names::{Assumption, Fit, Found, Names};
pub use matching::nearest::nearest;
pub use mistake::{Mistake, check_length, check_unfolded};
pub use nouns::{Agreement, Amount, Case, Nouns};
pub use numbers::count::{Expect, Item, counts_lead, pair, pair_from};
pub use numbers::number::{CountMistake, Lean, Number, Written};
pub use piece::{LineStart, Part, Piece, Vocabulary};
pub use text::fold::{key, letters};
pub use text::keyboard::other_layout;
pub use text::span::Span;
pub use text::token::words;

#[cfg(test)]
mod tests;
