//! The database file: its format, its checks and its backups.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::rows::{self, Contents};

/// "MAGN", in the file's header.
const APPLICATION_ID: i32 = 0x4d41_474e;
/// How long to wait for a backup or another reader to let go of the file.
const PATIENCE: Duration = Duration::from_secs(2);

/// Each takes the file from the version that is its index to the next. A released one never changes.
const MIGRATIONS: &[&str] = &["
    CREATE TABLE settings (
        server INTEGER NOT NULL,
        name   TEXT NOT NULL,
        value  TEXT NOT NULL,
        PRIMARY KEY (server, name)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE builds (
        server INTEGER NOT NULL,
        name   TEXT NOT NULL,
        build  TEXT NOT NULL,
        author INTEGER NOT NULL,
        PRIMARY KEY (server, name)
    ) STRICT;
    CREATE TABLE removals (
        server       INTEGER PRIMARY KEY,
        unix_seconds INTEGER NOT NULL
    ) STRICT;
"];

#[derive(Debug, thiserror::Error)]
#[error("the database {} {problem}", path.display())]
pub struct OpenError {
    path: PathBuf,
    problem: Problem,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Problem {
    #[error(
        "is corrupt ({0}). It was left untouched: restore a backup, or move it away to start afresh"
    )]
    Corrupt(String),
    #[error(
        "belongs to another program. It was left untouched: set `database` or MAGNETITE_DB to another path"
    )]
    Foreign,
    #[error("has format version {0}, newer than the {known} that this release knows. It was left untouched: upgrade Magnetite", known = MIGRATIONS.len())]
    Newer(usize),
    #[error("does not exist")]
    Missing,
    #[error("is read-only for this user")]
    ReadOnly,
    #[error("cannot be created: its folder does not exist")]
    NoFolder,
    #[error("cannot be used: {0}. Check that its folder exists and that both may be written")]
    Unusable(rusqlite::Error),
    #[error("cannot be copied to {}: {}", .0.display(), .1)]
    Backup(PathBuf, String),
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

fn at<T>(path: &Path, work: impl FnOnce() -> Result<T, Problem>) -> Result<T, OpenError> {
    work().map_err(|problem| OpenError { path: path.to_owned(), problem })
}

pub(super) fn open(path: &Path) -> Result<(Connection, Contents), OpenError> {
    at(path, || {
        let mut file = connect(path, OpenFlags::SQLITE_OPEN_CREATE)?;
        let transaction = file.transaction()?;
        let contents = read(&transaction)?;
        transaction.commit()?;
        Ok((file, contents))
    })
}

/// How many servers have data, or `None` for a file that is yet to be created.
/// Reads all of it as start-up would, and changes nothing.
pub fn inspect(path: &Path) -> Result<Option<usize>, OpenError> {
    at(path, || {
        let has_folder =
            std::path::absolute(path).is_ok_and(|path| path.parent().is_some_and(Path::is_dir));
        if !path.exists() {
            return if has_folder { Ok(None) } else { Err(Problem::NoFolder) };
        }
        let mut file = connect(path, OpenFlags::empty())?;
        // Dropped, so rolled back.
        let transaction = file.transaction()?;
        Ok(Some(read(&transaction)?.servers.len()))
    })
}

/// Writes a consistent copy to a new file, while the bot runs or not.
pub fn backup(path: &Path, copy: &Path) -> Result<(), OpenError> {
    at(path, || {
        let failed = |why: String| Problem::Backup(copy.to_owned(), why);
        let file = connect(path, OpenFlags::empty())?;
        version(&file)?;
        let absolute = std::path::absolute(copy).map_err(|error| failed(error.to_string()))?;
        let target = absolute.to_str().ok_or_else(|| failed("its name is not UTF-8".into()))?;
        let created = std::fs::File::create_new(copy).map_err(|error| failed(error.to_string()))?;
        let copied = file.execute("VACUUM INTO ?1", [target]).map_err(|error| error.to_string());
        copied.and_then(|_| created.sync_all().map_err(|error| error.to_string())).map_err(|why| {
            // Half a backup is worse than none.
            let _ = std::fs::remove_file(copy);
            failed(why)
        })
    })
}

fn connect(path: &Path, flags: OpenFlags) -> Result<Connection, Problem> {
    if flags.is_empty() && !path.exists() {
        return Err(Problem::Missing);
    }
    // An absolute path is never one of SQLite's special names, such as `:memory:`.
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let file = Connection::open_with_flags(path, flags | OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    if file.is_readonly(rusqlite::MAIN_DB)? {
        return Err(Problem::ReadOnly);
    }
    file.busy_timeout(PATIENCE)?;
    // A commit also syncs the folder, and deleted data does not linger in the file.
    file.execute_batch("PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON;")?;
    Ok(file)
}

/// The format version of a sound file of ours; an empty file is version 0.
fn version(file: &Connection) -> Result<usize, Problem> {
    let number = |query| file.query_row(query, [], |row| row.get::<_, i32>(0));
    let (owner, version) = (number("PRAGMA application_id")?, number("PRAGMA user_version")?);
    let is_empty = number("SELECT count(*) FROM sqlite_schema")? == 0 && version == 0;
    if owner != APPLICATION_ID && !is_empty {
        return Err(Problem::Foreign);
    }
    let version = usize::try_from(version).map_err(|_| Problem::Foreign)?;
    if version > MIGRATIONS.len() {
        return Err(Problem::Newer(version));
    }
    match file.query_row("PRAGMA integrity_check(1)", [], |row| row.get::<_, String>(0))? {
        verdict if verdict == "ok" => Ok(version),
        damage => Err(Problem::Corrupt(damage.replace('\n', " "))),
    }
}

/// Migrates and reads inside the caller's transaction, so that a failure changes nothing.
fn read(file: &Connection) -> Result<Contents, Problem> {
    for (from, migration) in MIGRATIONS.iter().enumerate().skip(version(file)?) {
        file.execute_batch(migration)?;
        file.execute_batch(&format!(
            "PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {};",
            from + 1
        ))?;
    }
    rows::read(file)
}
