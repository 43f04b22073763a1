//! The options of the mill commands, and the parser of each.

use std::sync::LazyLock;

use super::{Away, Cable, Facing, Grade, Item, Origin, ServerConfig, WetCells, Wheel};
use crate::param::{BadValue, Kind, Param, Value, choice_value, whole, whole_value};
use crate::phrase::{Choice, Glossary};

pub const WHEEL: Param<Wheel> = Param::new("wheel");
/// The `wheel` option without its value `none`, for a question that needs a wheel.
pub const GRADE: Param<Grade> = Param::new("wheel");
pub const CELLS: Param<WetCells> = Param::new("cells");
pub const AWAY: Param<Away> = Param::new("away");
pub const CABLE: Param<Cable> = Param::new("cable");
pub const ORIGIN: Param<Origin> = Param::new("origin");
pub const FACING: Param<Facing> = Param::new("facing");
pub const SERVER_CONFIG: Param<ServerConfig> = Param::setting("server_config");

/// Returns the id that `keywords.txt` gives a word, such as `north` for `n`.
fn role(word: &str) -> Option<&'static str> {
    static ROLES: LazyLock<Glossary<&str>> =
        LazyLock::new(|| Glossary::embedded(include_str!("keywords.txt"), Some));
    ROLES.find(word)
}

/// Returns the id of the cable that an item's name means, such as `tin` for `tin_cable`.
fn cable_id(name: &str) -> Option<&'static str> {
    Item::read(name).ok()?.id().strip_suffix("_cable")
}

choice_value!(Wheel, "wheel", role);
choice_value!(Grade, "wheel", role);
choice_value!(Facing, "facing", role);
choice_value!(Cable, "cable", cable_id);
whole_value!(Away, 0);

impl Value for Origin {
    const KIND: Kind = Kind::Text;

    fn parse(text: &str) -> Result<Self, BadValue> {
        Self::read(text).ok_or(BadValue::NotAllowed)
    }

    fn print(&self) -> String {
        self.0.to_string()
    }
}

impl Value for WetCells {
    const KIND: Kind = Kind::Whole { least: 1, most: Self::ALL.0 as u64 };

    fn parse(text: &str) -> Result<Self, BadValue> {
        whole(text, |cells| Self::new(cells).filter(|&cells| cells > Self::NONE))
    }

    fn print(&self) -> String {
        self.get().to_string()
    }
}

impl Value for ServerConfig {
    const KIND: Kind = Kind::Text;

    fn parse(text: &str) -> Result<Self, BadValue> {
        Self::from_line(text).ok_or(BadValue::NotAllowed)
    }

    fn print(&self) -> String {
        self.to_string()
    }
}
