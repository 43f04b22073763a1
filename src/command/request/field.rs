//! Where in a request a mistake is.

use crate::phrase::{Mistake, Span};
use crate::report::Explained;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// An index into the request's `inputs`.
    Input(usize),
    /// An index into the request's `options`.
    Option(usize),
    /// The `options` field, which holds any number of `name:value` pairs.
    FormOptions,
}

pub struct FieldMistake {
    pub field: Field,
    pub mistake: Box<Mistake<Explained>>,
}

impl FieldMistake {
    /// A mistake in an input, with no one word to blame.
    pub fn in_input(at: usize, explained: Explained) -> Self {
        Self {
            field: Field::Input(at),
            mistake: Box::new(Mistake::new(explained, Span::default())),
        }
    }
}
