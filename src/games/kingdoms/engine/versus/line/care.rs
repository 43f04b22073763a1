//! How much work goes into a match.

use crate::games::kingdoms::engine::field::Sampling;

/// A line is first judged by a small field fight, and by a larger one only if it looks good.
pub const SMALL_FIGHT: FightLimits = FightLimits { most_units: 30, sampling: Sampling::Sample(2) };
const LARGER_FIGHT: FightLimits = FightLimits { most_units: 70, sampling: Sampling::Sample(5) };

/// How much work a search puts into one field fight.
#[derive(Clone, Copy, Debug)]
pub struct FightLimits {
    /// Both armies are scaled down until the larger has about this many units.
    pub most_units: usize,
    pub sampling: Sampling,
}

/// How much work goes into finding the line of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Care {
    /// Like `Quick`, but with smaller field fights. If a monarch can be killed or the match is
    /// long, only deadly assaults count. It is meant for a search among many builds.
    Rough,
    /// Each attack is fought once.
    Quick,
    /// An attack that looks good is fought three times.
    Usual,
    /// Like `Usual`, but even attacks that look hopeless are fought.
    Thorough,
}

impl Care {
    /// The limits for a field fight in a rough match.
    pub const ROUGH_FIGHT: FightLimits =
        FightLimits { most_units: 40, sampling: Sampling::Sample(3) };

    /// Returns how many seeds an attack that looks good is fought with. The middle result counts.
    pub(super) fn seeds(self) -> u64 {
        if matches!(self, Self::Rough | Self::Quick) { 1 } else { 3 }
    }

    /// Returns the limits for the field fight that judges a line which looks good.
    pub(super) fn larger_fight(self) -> FightLimits {
        if self == Self::Rough { Self::ROUGH_FIGHT } else { LARGER_FIGHT }
    }
}
