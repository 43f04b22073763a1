//! Backups, and putting one back.

use std::io;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use tempfile::NamedTempFile;

use super::disk::{self, Lock};
use super::error::{OpenError, Problem, at};
use super::file;

/// Verifies the database at `from`, and writes a consistent copy of it into a draft beside `to`.
fn copy(from: &Path, to: &Path) -> Result<NamedTempFile, Problem> {
    let write = |file: &Connection| {
        let draft = disk::draft(to)?;
        let name = std::path::absolute(draft.path())?;
        let name = name.to_str().ok_or_else(|| io::Error::other("its name is not UTF-8"))?;
        file.execute("VACUUM INTO ?1", [name]).map_err(io::Error::other)?;
        Ok(draft)
    };
    file::read(from, &[], |file, _| write(file).map_err(|why| Problem::Backup(to.to_owned(), why)))
}

/// Copies the database to a new file. This is safe while the bot runs.
pub fn backup(path: &Path, to: &Path) -> Result<(), OpenError> {
    at(path, || {
        let draft = copy(path, to)?;
        disk::keep_private(draft.as_file(), path)
            .and_then(|()| disk::publish(draft, to))
            .map_err(|why| Problem::Backup(to.to_owned(), why))
    })
}

/// Puts a copy of `backup` in the database's place, and says where the old file went, if there was
/// one.
pub fn restore(path: &Path, backup: &Path) -> Result<Option<PathBuf>, OpenError> {
    let real = at(path, || disk::locate(path))?;
    let lock = at(path, || real.exists().then(|| Lock::take(&real)).transpose())?;
    let draft = at(backup, || copy(backup, &real))?;
    at(path, || {
        disk::inherit(draft.as_file(), &real)?;
        // The draft is synced before the old file moves, so that the database is missing only for
        // an instant.
        draft.as_file().sync_all()?;
        let kept = disk::set_aside(&real)?;
        disk::publish(draft, &real)?;
        Ok(lock.map(|_| kept))
    })
}
