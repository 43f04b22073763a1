//! All that can be wrong with a fleet.

use crate::games::xterium::engine::UnitId;
use crate::phrase::{self, CountMistake};

/// All that a slash command's option can hold, since spy reports are long.
pub const MAX_CHARS: usize = 6_000;

/// On one side.
pub const MAX_PLAYERS: usize = 8;
/// The types of all the players of a side together, where there are several.
pub const MAX_GROUPS: usize = 120;

pub type Mistake = phrase::Mistake<MistakeKind>;

#[derive(Clone, Debug, PartialEq)]
pub enum MistakeKind {
    Empty,
    /// A spy report or a link that shows nothing that fights.
    NothingSeen,
    /// A report whose entries, given here, were all left out.
    NothingKnown(Vec<String>),

    /// A second report, side or round begins here.
    TwoFleets,
    /// `Avatar [1:2:3]`: a planet's name, or a unit.
    NameOrUnit,
    /// A table's names and counts differ in number.
    UnevenTable,
    /// A fleet page on which some ships are chosen.
    ChosenOrAll,
    UnknownSuffix,
    /// With the number of characters.
    TooLong(usize),
    /// Its characters stand for too many letters.
    TooLongUnfolded,
    /// With the nearest names.
    Unknown(Vec<UnitId>),
    /// Typed with the other keyboard layout on.
    Layout,
    Ambiguous(Vec<UnitId>),
    UnknownId,
    Count(CountMistake),
    /// `204 500`: an id and its count, or one number.
    IdOrCount,
    Misplaced,
    BonusInFleet,
    /// `waves:3`, or an attacker's `metal:1m`.
    OptionInFleet,
    BadBonus,
    /// A resource or a level beyond any that can be counted with.
    TooLarge,
    /// Or too many groups among them.
    TooManyPlayers,
    SatellitesAttack,
    NotOneUnit,
    /// A figure in a list of types.
    NotTypes,
    NoResearch,
    TooMany(UnitId),
    DefenceAttacks(UnitId),
}

pub(super) fn check_length(text: &str) -> Result<(), Mistake> {
    phrase::check_length(text, MAX_CHARS, MistakeKind::TooLong)?;
    phrase::check_unfolded(text, MAX_CHARS, MistakeKind::TooLongUnfolded)
}
