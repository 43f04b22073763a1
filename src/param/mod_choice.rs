//! The option that chooses one of a server's mods.

use super::declaration::Param;
use super::value::{BadValue, Kind, Value};

pub const MOD: Param<ModChoice> = Param::setting("mod");

const NONE: &str = "none";

/// Lower-case words with hyphens between them, so that it is one word wherever it is typed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ModName(Box<str>);

impl ModName {
    pub const LONGEST: usize = 32;

    pub fn new(text: &str) -> Option<Self> {
        let name = hyphenated(text);
        let fits = (1..=Self::LONGEST).contains(&name.chars().count());
        (fits && name != NONE).then(|| Self(name.into()))
    }

    /// A name for any text, such as that of a file.
    pub fn nearest(text: &str) -> Self {
        let start = String::from_iter(hyphenated(text).chars().take(Self::LONGEST));
        Self::new(&start).unwrap_or_else(|| Self(MOD.any.id.into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

fn hyphenated(text: &str) -> String {
    let text = text.to_lowercase();
    Vec::from_iter(text.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty())).join("-")
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum ModChoice {
    /// The game as it was sold.
    #[default]
    None,
    /// Whatever has this name now.
    Named(ModName),
    /// These very figures, by the start of their digest.
    Pinned(ModName, u32),
}

impl ModChoice {
    pub fn name(&self) -> Option<&ModName> {
        match self {
            Self::None => None,
            Self::Named(name) | Self::Pinned(name, _) => Some(name),
        }
    }
}

impl Value for ModChoice {
    const KIND: Kind = Kind::Name;

    fn parse(text: &str) -> Result<Self, BadValue> {
        let pinned = |(name, version)| {
            Some(Self::Pinned(ModName::new(name)?, u32::from_str_radix(version, 16).ok()?))
        };
        let choice = match text.rsplit_once('@') {
            None if hyphenated(text) == NONE => Some(Self::None),
            None => ModName::new(text).map(Self::Named),
            Some(parts) => pinned(parts),
        };
        choice.ok_or(BadValue::NotAllowed)
    }

    fn print(&self) -> String {
        match self {
            Self::None => NONE.to_owned(),
            Self::Named(name) => name.as_str().to_owned(),
            Self::Pinned(name, version) => format!("{}@{version:08x}", name.as_str()),
        }
    }
}
