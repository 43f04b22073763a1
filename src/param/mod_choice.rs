//! The option that chooses one of a server's mods.

use super::declaration::Param;
use super::value::{BadValue, Kind, Value};

pub const MOD: Param<ModChoice> = Param::setting("mod");

const NONE: &str = "none";

/// A mod's name: lower-case words joined by hyphens, so that it is one word wherever it is typed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ModName(Box<str>);

impl ModName {
    pub const LONGEST: usize = 32;

    pub fn new(text: &str) -> Option<Self> {
        let name = hyphenated(text);
        let fits = (1..=Self::LONGEST).contains(&name.chars().count());
        (fits && name != NONE).then(|| Self(name.into()))
    }

    /// Makes a valid name from any text, such as a file's name.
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
    /// No mod: the game as it was sold.
    #[default]
    None,
    /// The mod that has this name when the request runs.
    Named(ModName),
    /// One exact version of a mod, identified by the start of the digest of its figures.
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
