//! The roles of the words in `data/keywords.txt`.

use crate::games::xterium::engine::{Tech, UnitId};
use crate::phrase::{self, Choice, Glossary};

pub type Part = phrase::Part<UnitId, Heading>;
pub type Piece = phrase::Piece<UnitId, Heading>;

/// The meaning of a word in a fleet's text that is neither a unit's name nor a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    /// A report's title, such as "Spy report".
    Title,
    Section(Section),
    /// Metal (0), crystal (1) or deuterium (2).
    Resource(usize),
    /// The name of a research.
    Level(Tech),
    /// A resource or a research that takes no part in a battle.
    Other,
    Debris,
    /// A word such as "nothing" or "undefended", for a planet without units.
    Nothing,
    /// A planet's coordinates, such as `[1:23:4]`.
    Coordinates,
    Missile,
    /// "Attacker" or "Defender".
    Side,
    /// A word such as "after" or "round", which a later state of the same fleet follows.
    Later,
    /// The label of a combat report's row of weapons, shields or armour.
    Figure,
    /// The label of a table's names.
    Names,
    /// The label of a table's counts.
    Counts,
    /// `Min`, `Max` and `Select` are the fleet page's buttons.
    Min,
    Max,
    Select,
}

/// The parts of a spy report, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Section {
    Header,
    Resources,
    Ships,
    Defence,
    Buildings,
    Research,
    Footer,
}

impl Section {
    pub fn has_units(self) -> bool {
        matches!(self, Self::Ships | Self::Defence)
    }
}

impl Heading {
    pub fn glossary() -> Glossary<Self> {
        Glossary::embedded(include_str!("../data/keywords.txt"), |role| {
            Some(match role {
                "title" => Self::Title,
                "resources" => Self::Section(Section::Resources),
                "metal" => Self::Resource(0),
                "crystal" => Self::Resource(1),
                "deuterium" => Self::Resource(2),
                "other" => Self::Other,
                "debris" => Self::Debris,
                "nothing" => Self::Nothing,
                "ships" => Self::Section(Section::Ships),
                "defence" => Self::Section(Section::Defence),
                "buildings" => Self::Section(Section::Buildings),
                "research" => Self::Section(Section::Research),
                "footer" => Self::Section(Section::Footer),
                "missile" => Self::Missile,
                "side" => Self::Side,
                "later" => Self::Later,
                "figure" => Self::Figure,
                "names" => Self::Names,
                "counts" => Self::Counts,
                "min" => Self::Min,
                "max" => Self::Max,
                "select" => Self::Select,
                _ => Self::Level(Tech::from_id(role.strip_suffix(" level")?)?),
            })
        })
    }
}

/// The questions that the layouts' readers ask about a piece.
pub trait Role {
    fn is(&self, heading: Heading) -> bool;
    fn section(&self) -> Option<Section>;
    fn is_name(&self) -> bool;
    fn is_number(&self) -> bool;
    fn is_line_break(&self, text: &str) -> bool;
    /// Whether it is a separator or a sign that says nothing by itself.
    fn is_punctuation(&self) -> bool;
}

impl Role for Piece {
    fn is(&self, heading: Heading) -> bool {
        self.part == Part::Keyword(heading)
    }

    fn section(&self) -> Option<Section> {
        match self.part {
            Part::Keyword(Heading::Section(section)) => Some(section),
            _ => None,
        }
    }

    fn is_name(&self) -> bool {
        matches!(self.part, Part::Name(_))
    }

    fn is_number(&self) -> bool {
        matches!(self.part, Part::Number(_))
    }

    fn is_line_break(&self, text: &str) -> bool {
        self.part == Part::Break && self.span.of(text).trim().is_empty()
    }

    fn is_punctuation(&self) -> bool {
        matches!(self.part, Part::Break | Part::Dash | Part::Colon)
    }
}
