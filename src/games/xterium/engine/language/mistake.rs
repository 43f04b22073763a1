//! All that can be wrong with a fleet.

use crate::games::xterium::engine::UnitId;
use crate::phrase::{self, CountMistake};

/// The longest text of a fleet. Spy reports are long, so it is all that a slash command's option
/// can hold.
pub const MAX_CHARS: usize = 6_000;

/// The most players on one side.
pub const MAX_PLAYERS: usize = 8;
/// The most types of unit on a side of several players, counted for each player and added up.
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
    /// A word may be a planet's name or a unit, as in `Avatar [1:2:3]`.
    NameOrUnit,
    /// A table's names and counts differ in number.
    UnevenTable,
    /// Some ships are chosen on a fleet page, so it is unclear whether those or all are meant.
    ChosenOrAll,
    /// A count has a suffix that we do not know, as in `12Qa`.
    UnknownSuffix,
    /// The text is too long, with this many characters.
    TooLong(usize),
    /// The text is too long once signs such as `…` are spelled out as letters.
    TooLongUnfolded,
    /// A word is not known. These units have the nearest names.
    Unknown(Vec<UnitId>),
    /// The text was typed with the other keyboard layout on.
    Layout,
    Ambiguous(Vec<UnitId>),
    UnknownId,
    Count(CountMistake),
    /// A text such as `204 500` may be an id and its count, or one number.
    IdOrCount,
    Misplaced,
    BonusInFleet,
    /// An option stands in the fleet, such as `waves:3` or an attacker's `metal:1m`.
    OptionInFleet,
    BadBonus,
    /// A resource or a level is above the largest that is allowed.
    TooLarge,
    /// A side has more than [`MAX_PLAYERS`] players, or more than [`MAX_GROUPS`] types among them.
    TooManyPlayers,
    SatellitesAttack,
    NotOneUnit,
    /// A list that should only name types has a count, a bonus or a resource.
    NotTypes,
    NoResearch,
    TooMany(UnitId),
    DefenceAttacks(UnitId),
}

pub(super) fn check_length(text: &str) -> Result<(), Mistake> {
    phrase::check_length(text, MAX_CHARS, MistakeKind::TooLong)?;
    phrase::check_unfolded(text, MAX_CHARS, MistakeKind::TooLongUnfolded)
}
