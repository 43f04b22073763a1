//! Opens the database file, either as its only writer, or to read it while a bot may be running.

use std::fs;
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use super::disk::{self, Lock};
use super::error::{OpenError, Problem, at};
use super::format::{self, UpgradeBuild};
use super::rows::{self, Contents};
use crate::param::AnyParam;

/// How long to wait for another process to let go of the file.
const BUSY_TIMEOUT: Duration = Duration::from_secs(2);

fn connect(path: &Path, flags: OpenFlags) -> rusqlite::Result<Connection> {
    let file = Connection::open_with_flags(path, flags)?;
    file.busy_timeout(BUSY_TIMEOUT)?;
    Ok(file)
}

/// Opens the file as its only writer: creates it if needed, then locks, verifies, migrates and
/// reads it.
pub fn open(
    path: &Path,
    settings: &[AnyParam],
    upgrade: UpgradeBuild,
) -> Result<(Connection, Lock, Contents), Problem> {
    let path = disk::locate(path)?;
    if !path.exists() {
        create(&path)?;
    }
    let lock = Lock::take(&path)?;
    let mut file = connect(&path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    if file.is_readonly(rusqlite::MAIN_DB)? {
        return Err(Problem::ReadOnly);
    }
    // Closing the connection would otherwise copy a write-ahead log into the file, even if the file
    // was refused and has to stay untouched.
    file.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    // With these, a commit also syncs the folder, and deleted data is overwritten in the file.
    file.execute_batch("PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON;")?;
    // Answers come from the map, so SQLite's usual 2 MB of pages would only sit in memory.
    file.execute_batch("PRAGMA cache_size = -128;")?;
    // All of this is one transaction, so that a file that cannot be read is not migrated either.
    let transaction = file.transaction()?;
    let version = format::verify(&transaction, &path)?;
    format::migrate(&transaction, version)?;
    format::upgrade_builds(&transaction, version, upgrade)?;
    let contents = rows::read(&transaction, format::LATEST, settings)?;
    transaction.commit()?;
    // An outside tool may have switched to a write-ahead log, in which deleted data lingers.
    if let Err(error) = file.pragma_update(None, "journal_mode", "DELETE") {
        tracing::warn!("the database keeps its write-ahead log until the next start: {error}");
    }
    file.set_transaction_behavior(TransactionBehavior::Immediate);
    Ok((file, lock, contents))
}

/// Creates the database as a draft and then renames it. The file therefore appears whole or not at
/// all, and an empty file always means that data was lost.
fn create(path: &Path) -> Result<(), Problem> {
    let draft = disk::draft(path)?;
    let file = connect(draft.path(), OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    file.execute_batch("PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF;")?;
    format::migrate(&file, 0)?;
    drop(file);
    if disk::has_side_files(path) && !path.exists() {
        disk::set_aside(path)?;
    }
    match disk::publish(draft, path) {
        // Another bot was quicker, and the lock decides between the two.
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(()),
        published => Ok(published?),
    }
}

/// Reads and verifies the whole file as start-up would, and then hands it to `work`. It never
/// writes to the file or creates another beside it.
pub fn read<T>(
    path: &Path,
    settings: &[AnyParam],
    work: impl FnOnce(&Connection, Contents) -> Result<T, Problem>,
) -> Result<T, Problem> {
    if !path.try_exists()? {
        return Err(Problem::Missing);
    }
    let whole = |path: &Path, flags| {
        let mut file = connect(path, flags)?;
        let transaction = file.transaction()?;
        let contents = rows::read(&transaction, format::verify(&transaction, path)?, settings)?;
        drop(transaction);
        Ok((file, contents))
    };
    let path = disk::locate(path)?;
    let in_place = (!is_idle_wal(&path)?).then(|| whole(&path, OpenFlags::SQLITE_OPEN_READ_ONLY));
    let scratch;
    let (file, contents) = match in_place {
        Some(outcome) if !outcome.as_ref().is_err_and(needs_writes) => outcome?,
        // Undoing a crashed commit or opening a write-ahead log needs writes, so SQLite gets a
        // temporary copy.
        _ => {
            scratch = tempfile::tempdir()?;
            let copy = scratch.path().join("copy.db");
            let files = disk::with_side_files(&path).zip(disk::with_side_files(&copy));
            for (from, to) in files.filter(|(from, _)| from.exists()) {
                let mut private = tempfile::NamedTempFile::new_in(&scratch)?;
                io::copy(&mut fs::File::open(from)?, &mut private)?;
                private.persist(to).map_err(io::Error::from)?;
            }
            whole(&copy, OpenFlags::SQLITE_OPEN_READ_WRITE)?
        }
    };
    work(&file, contents)
}

/// Whether the database is in write-ahead mode and nobody has it open. Even a reader would then
/// create files beside it.
fn is_idle_wal(path: &Path) -> io::Result<bool> {
    // Byte 18 of SQLite's header has this value in write-ahead mode.
    const WAL: u8 = 2;
    let ([_, _, index], mut header) = (disk::side_files(path), Vec::new());
    fs::File::open(path)?.take(19).read_to_end(&mut header)?;
    Ok(header.get(18) == Some(&WAL) && !index.exists())
}

fn needs_writes(problem: &Problem) -> bool {
    let Problem::Unusable(error) = problem else { return false };
    matches!(error.sqlite_error_code(), Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen))
}

/// What the file holds, or `None` if it is yet to be created.
pub fn inspect(path: &Path, settings: &[AnyParam]) -> Result<Option<Contents>, OpenError> {
    at(path, || {
        let path = disk::locate(path)?;
        path.exists().then(|| read(&path, settings, |_, contents| Ok(contents))).transpose()
    })
}
