//! The mistakes that a question about mills can have. Rows, columns and mills count from 1.

use super::{Cable, Grade, MAX_CHARS, Symptom};
use crate::phrase::{self, CountMistake};

pub type Mistake = phrase::Mistake<MistakeKind>;

#[derive(Clone, Debug, PartialEq)]
pub enum MistakeKind {
    /// The text is too long. The number is its length in characters.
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
    /// A layout larger than 3×3 has flowing water. It may mark only sources, because the flow is
    /// worked out from them.
    FlowInBuild {
        row: usize,
        column: usize,
    },

    NoMills,
    TooManyMills,
    /// The mill with this number lacks three whole coordinates within the world.
    Coordinate(usize),
    /// The mill with this number has no facing after its coordinates.
    Facing(usize),
    /// The mill with this number is followed by a word that is neither a wheel nor wet cells.
    Extra(usize),
    /// The mills with these numbers have the same position.
    SamePlace(usize, usize),

    /// The text is not a durability such as `212/800`.
    Durability,
    /// No wheel of these grades has the typed maximum durability.
    NoSuchMaximum(Vec<Grade>),
    /// Wheels of both grades can have the typed maximum, so the player has to choose one.
    WhichGrade(Grade, Grade),
    AboveMaximum,
    /// The wheel has 0 points left.
    Broken,
    /// The server's config rounds this wheel's output to nothing.
    NoOutput(Grade),

    /// A line of this cable cannot carry what one mill makes.
    NarrowCable(Cable),
    /// A farm's target is not a number in the allowed range.
    Target,
    /// A farm's target is given for an unknown period, as in `32 EU/week`.
    Period,
    Number(CountMistake),

    UnknownSymptom,
    /// The text fits all of these symptoms, and none of them explains the others.
    Symptoms(Vec<Symptom>),
    UnknownItem,
}

pub(super) fn check_length(text: &str) -> Result<(), Mistake> {
    phrase::check_length(text, MAX_CHARS, MistakeKind::TooLong)?;
    phrase::check_unfolded(text, MAX_CHARS, MistakeKind::TooLongUnfolded)
}
