//! What can be wrong with a database file, and what the operator can do about it.

use std::path::{Path, PathBuf};

use rusqlite::ErrorCode;

#[derive(Debug, thiserror::Error)]
#[error("the database {} {problem}", path.display())]
pub struct OpenError {
    path: PathBuf,
    problem: Problem,
}

#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error(
        "is corrupt ({0}). It was left untouched. If it is the bot's own, run `magnetite restore` with a sound backup, or move it away to start afresh"
    )]
    Corrupt(String),
    #[error(
        "belongs to another program. It was left untouched: set `database` or MAGNETITE_DB to another path"
    )]
    Foreign,
    #[error(
        "has format version {0}, newer than the {1} that this release knows. It was left untouched: upgrade Magnetite"
    )]
    Newer(usize, usize),
    #[error("is in use by a running bot or another magnetite command. Stop that first")]
    InUse,
    #[error("does not exist")]
    Missing,
    #[error("is not a file")]
    NotAFile,
    #[error("is read-only for this user")]
    ReadOnly,
    #[error("cannot be created: its folder does not exist")]
    NoFolder,
    #[error("cannot be used: {0}. Check the permissions of the file and its folder")]
    Unusable(rusqlite::Error),
    #[error("cannot be used: {0}")]
    Io(#[from] std::io::Error),
    #[error("cannot be copied to {}: {}", .0.display(), .1)]
    Backup(PathBuf, std::io::Error),
}

impl From<rusqlite::Error> for Problem {
    fn from(error: rusqlite::Error) -> Self {
        use ErrorCode::{DatabaseCorrupt, NotADatabase, Unknown};
        match error.sqlite_error_code() {
            None | Some(DatabaseCorrupt | NotADatabase | Unknown) => {
                Self::Corrupt(error.to_string())
            }
            Some(_) => Self::Unusable(error),
        }
    }
}

/// Runs `work`, and adds the database's path to any problem that it returns.
pub fn at<T>(path: &Path, work: impl FnOnce() -> Result<T, Problem>) -> Result<T, OpenError> {
    work().map_err(|problem| OpenError { path: path.to_owned(), problem })
}
