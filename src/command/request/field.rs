//! Where in a request a mistake is.

use crate::phrase::{Mistake, Span};
use crate::report::Explained;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Input(usize),
    Option(usize),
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
