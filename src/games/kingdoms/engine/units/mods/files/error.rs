//! Why a mod is refused.

use super::limits::{Limit, MAX_FILE_NAME_CHARS, cut};

/// The texts in here come from the upload: they are short, but not safe to print as they are.
#[derive(Clone, Debug, PartialEq)]
pub enum BadMod {
    Installer,
    Rar,
    SevenZip,
    NotAnArchive,
    /// An archive of the first Total Annihilation.
    FirstAnnihilation,
    Encrypted,
    /// A zip method other than stored and deflated.
    Compression,
    /// The path of the archive or file, which may be empty.
    Damaged(String),
    Over(Limit),
    /// A figure that is not finite, or is beyond 10 million.
    Figure {
        file: String,
        key: &'static str,
    },
    /// The start of an id that is too long.
    LongId(String),
    /// The paths of two copies that differ, between which the game has no rule.
    Twice([String; 2]),
    /// A unit's file whose `[UNITINFO]` on this line cannot be read.
    Broken {
        file: String,
        line: usize,
    },
    /// It holds nothing but files such as this one, which the game would not read.
    LeftOut(String),
    /// None of the files that hold figures.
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
