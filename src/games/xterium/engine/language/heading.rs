//! The roles of the words in `data/keywords.txt`.

use crate::games::xterium::engine::UnitId;
use crate::phrase::{self, Glossary};

pub type Part = phrase::Part<UnitId, Heading>;
pub type Piece = phrase::Piece<UnitId, Heading>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    /// Over ships or defence.
    Units,
    /// Any other heading of a spy report.
    Report,
}

impl Heading {
    pub fn glossary() -> Glossary<Self> {
        Glossary::embedded(include_str!("../data/keywords.txt"), |role| match role {
            "units" => Some(Self::Units),
            "report" => Some(Self::Report),
            _ => None,
        })
    }
}
