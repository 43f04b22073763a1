//! What a file is, going by the end of its path.

use super::error::BadMod;
use super::limits::{MAX_FILE_NAME_CHARS, MAX_ID_CHARS, MAX_NAME_CHARS, cut};

const SLASHES: [char; 2] = ['/', '\\'];

/// A text file that holds figures. The files are read in the order of these values, so sides from
/// `sidedata.tdf` are declared before those from a `.side.txt`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Text {
    Standard(String),
    Crusades(String),
    Menu { builder: String, product: String },
    SideData,
    Side { file_name: String },
}

/// A file that has to be read: a text, or an HPI archive that may hold texts.
pub enum Wanted {
    Text(Text),
    Archive,
}

impl Wanted {
    /// Returns what the file at `path` is, or `None` if it is of no use.
    pub fn at(path: &str) -> Result<Option<Self>, BadMod> {
        let name = file_name(path);
        if name.starts_with("._") {
            return Ok(None);
        }
        let mut folders = path.rsplit(SLASHES).skip(1).filter(|part| !matches!(*part, "" | "."));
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
    /// Returns the shortest path at which this text is recognised.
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

/// Whether a file looks like part of a mod, although the game would not read it at this path.
pub fn is_left_out(path: &str) -> bool {
    let name = file_name(path);
    let is_part = [".fbi", ".zip", ".rar", ".7z"].iter().any(|ending| name.ends_with(ending));
    is_part && !name.starts_with('.') && matches!(Wanted::at(path), Ok(None))
}

/// Returns the last three parts of a path, cut short enough for a reply.
pub fn shown(path: &str) -> String {
    let parts = Vec::from_iter(path.rsplit(SLASHES).filter(|it| !it.is_empty()).take(3));
    cut(&Vec::from_iter(parts.into_iter().rev()).join("/"), MAX_FILE_NAME_CHARS)
}

/// Returns the last part of a path, in lower case.
pub fn file_name(path: &str) -> String {
    path.rsplit(SLASHES).next().unwrap_or_default().to_lowercase()
}

/// Returns a unit's id in lower case, and refuses one that is too long.
pub fn id(written: &str) -> Result<String, BadMod> {
    let id = written.to_lowercase();
    if id.chars().count() > MAX_ID_CHARS {
        return Err(BadMod::LongId(cut(&id, MAX_NAME_CHARS)));
    }
    Ok(id)
}
