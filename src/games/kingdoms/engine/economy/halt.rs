//! Why a build cannot be simulated to its end.

use crate::games::kingdoms::engine::build::MistakeKind;
use crate::games::kingdoms::engine::units::UnitId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// Past the longest plan, past the budget, or broken off by whoever watched it.
    TooSlow,
    /// Past the most units that one run may finish.
    TooManyUnits,
    /// There is work left, but no mana and no income.
    NeverEnds,
    OverLimit(UnitId),
}

impl From<Halt> for MistakeKind {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::TooSlow => Self::TooSlow,
            Halt::TooManyUnits => Self::TooManyUnits,
            Halt::NeverEnds => Self::NeverEnds,
            Halt::OverLimit(unit) => Self::OverLimit(unit),
        }
    }
}
