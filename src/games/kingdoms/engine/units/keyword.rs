//! The roles of the words in `data/keywords.txt`.

use super::unit::UnitId;
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::options::{
    Balance, Deadline, GOAL_OPTIONS, PLAN_OPTIONS, SIDES,
};
use crate::param::AnyParam;
use crate::phrase::{self, Choice, key};

pub type Part = phrase::Part<UnitId, Keyword>;
pub type Piece = phrase::Piece<UnitId, Keyword>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keyword {
    Wait,
    Help,
    Versus,
    /// A word that separates two builds as `Versus` does, unless it seems to separate two steps of
    /// one build.
    Or,
    /// A word that introduces the maker of the step before it, or else joins two steps.
    With,
    /// A word that changes nothing.
    Filler,
    /// A unit of time, in ticks.
    Time(u32),
    /// The word "squares", in which a distance is measured.
    Squares,
    Option(AnyParam),
    /// The name of a side.
    Side,
    /// A word that may stand before a side's name, as in "playing as Aramon".
    As,
    /// The name of a balance.
    Balance,
    /// A word for building, which adds nothing.
    Build,
    /// A word from the header of a pasted table, such as "unit" or "count".
    Column,
    Mode(Word),
    /// The Ukrainian word for "each" that comes before the count, as in `по 5 мечників`.
    EachBefore,
    Until,
    /// A word that may stand before the time to report on, as in "by 3:00".
    By,
    /// An ordinal such as `third`. With `None` it is only the ending, such as the `rd` of `3rd`.
    Nth(Option<u64>),
    /// A vague count such as "some" or "a few", for which no number is guessed.
    Some,
}

/// A word that follows a step or a group and says how to carry it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Nonstop,
    Until(Deadline),
    Each,
    Shared,
}

impl Keyword {
    pub const SECONDS: Self = Self::Time(Tick::SECOND.0);

    /// Whether printed builds use the word, so that no unit's name may take it over.
    pub fn is_reserved(word: &str) -> bool {
        let word = key(word);
        let options = PLAN_OPTIONS.iter().chain(GOAL_OPTIONS).map(|option| &option.id);
        let words = ["wait", "s", "help", "nonstop", "until", "each", "shared", "vs"];
        words.iter().chain(options).chain(&SIDES).chain(Balance::IDS).any(|&it| it == word)
    }

    pub fn from_role(role: &'static str) -> Option<Self> {
        Some(match role {
            "wait" => Self::Wait,
            "help" => Self::Help,
            "versus" => Self::Versus,
            "or" => Self::Or,
            "with" => Self::With,
            "filler" => Self::Filler,
            "ticks" => Self::Time(1),
            "seconds" => Self::SECONDS,
            "minutes" => Self::Time(Tick::MINUTE.0),
            "squares" => Self::Squares,
            "build" => Self::Build,
            "as" => Self::As,
            "column" => Self::Column,
            "nonstop" => Self::Mode(Word::Nonstop),
            "each" => Self::Mode(Word::Each),
            "shared" => Self::Mode(Word::Shared),
            "each before" => Self::EachBefore,
            "until" => Self::Until,
            "some" => Self::Some,
            "by" => Self::By,
            "nth" => Self::Nth(None),
            _ if role.starts_with("nth ") => Self::Nth(Some(role["nth ".len()..].parse().ok()?)),
            _ if SIDES.contains(&role) => Self::Side,
            _ if Balance::IDS.contains(&role) => Self::Balance,
            _ => Self::Option(
                *PLAN_OPTIONS.iter().chain(GOAL_OPTIONS).find(|option| option.id == role)?,
            ),
        })
    }
}
