//! Why a build cannot be simulated to its end.

use crate::games::kingdoms::engine::build::MistakeKind;
use crate::games::kingdoms::engine::units::UnitId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The run went past the longest plan, spent its budget, or was stopped by its `watch`
    /// callback.
    TooSlow,
    /// The run finished more units than one run may.
    TooManyUnits,
    /// There is work left, but no mana and no income.
    NeverEnds,
    /// The run made more of this unit than a player may have.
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
