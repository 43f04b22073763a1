//! What a file is, going by the end of its path.

use super::error::BadMod;
use super::limits::{MAX_FILE_NAME_CHARS, MAX_ID_CHARS, MAX_NAME_CHARS, cut};

const SLASHES: [char; 2] = ['/', '\\'];

/// A text that holds figures. Sides are declared in the order of these values.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Text {
    Standard(String),
    Crusades(String),
    Menu { builder: String, product: String },
    SideData,
    Side { file_name: String },
}

pub enum Wanted {
    Text(Text),
    Archive,
}

impl Wanted {
    pub fn at(path: &str) -> Result<Option<Self>, BadMod> {
        let name = file_name(path);
        if name.starts_with("._") {
            return Ok(None);
        }
        let mut folders = path.rsplit(SLASHES).skip(1).filter(|it| !matches!(*it, "" | "."));
        let mut folder = || folders.next().unwrap_or_default().to_lowercase();
        let (parent, above) = (folder(), folder());
        let text = match (above.as_str(), parent.as_str(), name.rsplit_once('.')) {
            (_, _, Some((_, "hpi" | "ufo"))) => return Ok(Some(Self::Archive)),
            (_, "..", Some((_, "tdf"))) | (_, _, Some(("", _))) => return Ok(None),
            (_, "units", Some((stem, "fbi"))) => Text::Standard(id(stem)?),
            (_, "unitscb", Some((stem, "fbi"))) => Text::Crusades(id(stem)?),
            ("canbuild", builder, Some((stem, "tdf"))) => {
                Text::Menu { builder: id(builder)?, product: id(stem)? }
            }
            (_, "gamedata", Some(("sidedata", "tdf"))) => Text::SideData,
            _ if name.ends_with(".side.txt") && name.chars().count() <= MAX_FILE_NAME_CHARS => {
                Text::Side { file_name: name }
            }
            _ => return Ok(None),
        };
        Ok(Some(Self::Text(text)))
    }
}

impl Text {
    /// The shortest path that holds it.
    pub fn path(&self) -> String {
        match self {
            Self::Standard(id) => format!("units/{id}.fbi"),
            Self::Crusades(id) => format!("unitscb/{id}.fbi"),
            Self::Menu { builder, product } => format!("canbuild/{builder}/{product}.tdf"),
            Self::SideData => "gamedata/sidedata.tdf".to_owned(),
            Self::Side { file_name } => file_name.clone(),
        }
    }
}

/// Whether it looks like part of a mod, though the game would not read it where it is.
pub fn is_left_out(path: &str) -> bool {
    let name = file_name(path);
    let is_part = [".fbi", ".zip", ".rar", ".7z"].iter().any(|it| name.ends_with(it));
    is_part && !name.starts_with('.') && matches!(Wanted::at(path), Ok(None))
}

/// The end of a path, short enough for a reply.
pub fn shown(path: &str) -> String {
    let parts = Vec::from_iter(path.rsplit(SLASHES).filter(|it| !it.is_empty()).take(3));
    cut(&Vec::from_iter(parts.into_iter().rev()).join("/"), MAX_FILE_NAME_CHARS)
}

/// In lower case.
pub fn file_name(path: &str) -> String {
    path.rsplit(SLASHES).next().unwrap_or_default().to_lowercase()
}

pub fn id(written: &str) -> Result<String, BadMod> {
    let id = written.to_lowercase();
    if id.chars().count() > MAX_ID_CHARS {
        return Err(BadMod::LongId(cut(&id, MAX_NAME_CHARS)));
    }
    Ok(id)
}
