//! Why a mod is refused.

use super::limits::{Limit, MAX_FILE_NAME_CHARS, cut};

/// The reason for refusing a mod. Its strings come from the upload, so although they are short,
/// they must be escaped before they are shown.
#[derive(Clone, Debug, PartialEq)]
pub enum BadMod {
    Installer,
    Rar,
    SevenZip,
    NotAnArchive,
    /// An archive of the first Total Annihilation.
    FirstAnnihilation,
    Encrypted,
    /// A zip entry uses a method other than stored or deflated.
    Compression,
    /// An archive or a file cannot be read. The string is its path, which may be empty.
    Damaged(String),
    Over(Limit),
    /// A figure that is not finite, or is beyond 10 million.
    Figure {
        file: String,
        key: &'static str,
    },
    /// An id is too long. The string is its beginning.
    LongId(String),
    /// Two copies of a file differ, and the game has no rule to choose one. These are their paths.
    Twice([String; 2]),
    /// A unit's file whose `[UNITINFO]` on this line cannot be read.
    Broken {
        file: String,
        line: usize,
    },
    /// The upload holds only files that the game would not read. The string is the path of one.
    LeftOut(String),
    /// The upload has none of the files that hold figures.
    Empty,
}

impl BadMod {
    pub(super) fn damaged(path: &str) -> Self {
        Self::Damaged(cut(path, MAX_FILE_NAME_CHARS))
    }
}

impl From<Limit> for BadMod {
    fn from(limit: Limit) -> Self {
        Self::Over(limit)
    }
}
