//! The roles of the words in `data/keywords.txt`.

use crate::kingdoms::{Balance, Side, Tick};
use crate::phrase::{Choice, choices};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    Wait,
    Help,
    Versus,
    /// A unit of time, in ticks.
    Time(u32),
    Option(OptionName),
    Side(Side),
    Balance(Balance),
    /// A word for building, which adds nothing.
    Build,
    Until,
    Some,
}

impl Keyword {
    pub const SECONDS: Self = Self::Time(Tick::SECOND.0);

    pub fn from_role(role: &str) -> Option<Self> {
        let option = || OptionName::from_id(role).map(Self::Option);
        let side = || Side::from_id(role).map(Self::Side);
        let balance = || Balance::from_id(role).map(Self::Balance);
        Some(match role {
            "wait" => Self::Wait,
            "help" => Self::Help,
            "versus" => Self::Versus,
            "ticks" => Self::Time(1),
            "seconds" => Self::SECONDS,
            "minutes" => Self::Time(60 * Tick::SECOND.0),
            "build" => Self::Build,
            "until" => Self::Until,
            "some" => Self::Some,
            _ => option().or_else(side).or_else(balance)?,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionName {
    Mana,
    Side,
    Balance,
    Site,
    Sites,
    Walk,
    Rollout,
}

choices!(OptionName {
    Mana => "mana",
    Side => "side",
    Balance => "balance",
    Site => "site",
    Sites => "sites",
    Walk => "walk",
    Rollout => "rollout",
});
