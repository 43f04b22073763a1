//! All that can be wrong with a question about mills. Rows, columns and mills count from 1.

use super::{Cable, Grade, MAX_CHARS, Symptom};
use crate::phrase::{self, CountMistake};

pub type Mistake = phrase::Mistake<MistakeKind>;

#[derive(Clone, Debug, PartialEq)]
pub enum MistakeKind {
    /// With the number of characters.
    TooLong(usize),
    TooLongUnfolded,

    UnknownSign {
        row: usize,
        column: usize,
    },
    Ragged {
        row: usize,
        length: usize,
        expected: usize,
    },
    Size {
        width: usize,
        height: usize,
    },
    /// In a build, the water that flows is ours to work out.
    FlowInBuild {
        row: usize,
        column: usize,
    },

    NoMills,
    TooManyMills,
    /// Each of these is about the mill with that number.
    Coordinate(usize),
    Facing(usize),
    Extra(usize),
    SamePlace(usize, usize),

    Durability,
    /// No wheel of these grades has that maximum.
    NoSuchMaximum(Vec<Grade>),
    /// Wheels of both grades can have that maximum.
    WhichGrade(Grade, Grade),
    AboveMaximum,
    Broken,
    /// The server's config rounds this wheel's output to nothing.
    NoOutput(Grade),

    /// A line of it cannot carry what one mill makes.
    NarrowCable(Cable),
    Target,
    /// EU for a time that we do not know.
    Period,
    Number(CountMistake),

    UnknownSymptom,
    /// The text fits these, and none of them explains the others.
    Symptoms(Vec<Symptom>),
    UnknownItem,
}

pub(super) fn check_length(text: &str) -> Result<(), Mistake> {
    phrase::check_length(text, MAX_CHARS, MistakeKind::TooLong)?;
    phrase::check_unfolded(text, MAX_CHARS, MistakeKind::TooLongUnfolded)
}
