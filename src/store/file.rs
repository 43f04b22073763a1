//! Opening the database file: alone to write, or beside its writer to read.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, TransactionBehavior, ffi};

use super::disk::{self, Lock};
use super::error::{OpenError, Problem, at};
use super::format;
use super::rows::{self, Contents};
use crate::param::AnyParam;

/// How long to wait for another process to let go of the file.
const BUSY_TIMEOUT: Duration = Duration::from_secs(2);

fn connect(path: &Path, flags: OpenFlags) -> rusqlite::Result<Connection> {
    let file = Connection::open_with_flags(path, flags)?;
    file.busy_timeout(BUSY_TIMEOUT)?;
    Ok(file)
}

pub fn open(path: &Path, settings: &[AnyParam]) -> Result<(Connection, Lock, Contents), Problem> {
    let path = disk::locate(path)?;
    if !path.exists() {
        create(&path)?;
    }
    let lock = Lock::take(&path)?;
    let mut file = connect(&path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    if file.is_readonly(rusqlite::MAIN_DB)? {
        return Err(Problem::ReadOnly);
    }
    // A commit also syncs the folder, and deleted data does not linger in the file.
    file.execute_batch("PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON;")?;
    // Answers come from the map, so SQLite's usual 2 MB of pages would only sit in memory.
    file.execute_batch("PRAGMA cache_size = -128;")?;
    // One transaction, so that a file that cannot be read is not migrated either.
    let transaction = file.transaction()?;
    format::migrate(&transaction, format::verify(&transaction, &path)?)?;
    let contents = rows::read(&transaction, format::LATEST, settings)?;
    transaction.commit()?;
    file.set_transaction_behavior(TransactionBehavior::Immediate);
    Ok((file, lock, contents))
}

/// The file appears whole or not at all, so an empty one always means lost data.
fn create(path: &Path) -> Result<(), Problem> {
    let draft = disk::draft(path)?;
    let file = connect(draft.path(), OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    file.execute_batch("PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF;")?;
    format::migrate(&file, 0)?;
    drop(file);
    if disk::journal(path).exists() && !path.exists() {
        disk::set_aside(path)?;
    }
    match disk::publish(draft, path) {
        // Another bot was quicker, and the lock decides between the two.
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(()),
        published => Ok(published?),
    }
}

/// Reads all of the file as start-up would, then hands it to `work`. Never writes to it or beside it.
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
    let scratch;
    let (file, contents) = match whole(&path, OpenFlags::SQLITE_OPEN_READ_ONLY) {
        // Undoing a crashed commit takes writes, so they go to a copy.
        Err(Problem::Unusable(error)) if needs_rollback(&error) => {
            scratch = tempfile::tempdir()?;
            let copy = scratch.path().join("copy.db");
            for (from, to) in [(&disk::journal(&path), &disk::journal(&copy)), (&path, &copy)] {
                let mut private = tempfile::NamedTempFile::new_in(&scratch)?;
                std::io::copy(&mut fs::File::open(from)?, &mut private)?;
                private.persist(to).map_err(std::io::Error::from)?;
            }
            whole(&copy, OpenFlags::SQLITE_OPEN_READ_WRITE)?
        }
        outcome => outcome?,
    };
    work(&file, contents)
}

fn needs_rollback(error: &rusqlite::Error) -> bool {
    error
        .sqlite_error()
        .is_some_and(|error| error.extended_code.get() == ffi::SQLITE_READONLY_ROLLBACK)
}

/// What the file holds, or `None` if it is yet to be created.
pub fn inspect(path: &Path, settings: &[AnyParam]) -> Result<Option<Contents>, OpenError> {
    at(path, || {
        let path = disk::locate(path)?;
        path.exists().then(|| read(&path, settings, |_, contents| Ok(contents))).transpose()
    })
}
