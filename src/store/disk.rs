//! The file system's side of the database: locks, drafts, journals and permissions.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::error::Problem;

/// Returns where the file is or will be, with symlinks followed, since SQLite keeps its journal
/// there. The path is absolute, so it is never one of SQLite's special names, such as `:memory:`.
pub fn locate(path: &Path) -> Result<PathBuf, Problem> {
    match (path.canonicalize(), path.read_link()) {
        (Ok(real), _) if real.is_file() => Ok(real),
        (Ok(_), _) => Err(Problem::NotAFile),
        (Err(error), _) if error.kind() != io::ErrorKind::NotFound => Err(error.into()),
        (Err(_), Ok(target)) => locate(&folder(path).join(target)),
        (Err(_), _) if folder(path).is_dir() => Ok(std::path::absolute(path)?),
        (Err(_), _) => Err(Problem::NoFolder),
    }
}

fn folder(path: &Path) -> &Path {
    path.parent().filter(|parent| *parent != Path::new("")).unwrap_or(Path::new("."))
}

fn suffixed(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The files that SQLite keeps beside a database: its journal, or its write-ahead log and the index
/// of that.
pub fn side_files(path: &Path) -> [PathBuf; 3] {
    ["-journal", "-wal", "-shm"].map(|suffix| suffixed(path, suffix))
}

pub fn has_side_files(path: &Path) -> bool {
    side_files(path).iter().any(|file| file.exists())
}

pub fn with_side_files(path: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    [path.to_owned()].into_iter().chain(side_files(path))
}

/// The sole right to write a database, until it is dropped or the process dies.
///
/// Closing any handle to a file ends the process's POSIX locks on it, so drop the connection first.
pub struct Lock {
    _file: File,
}

impl Lock {
    pub fn take(path: &Path) -> Result<Self, Problem> {
        // A lock on the database file itself holds under all of the file's names. But only Linux
        // keeps such a lock apart from SQLite's own, so other systems lock a separate file.
        let file = if cfg!(target_os = "linux") {
            File::open(path)?
        } else {
            File::create(suffixed(path, ".lock"))?
        };
        match file.try_lock() {
            Ok(()) => Ok(Self { _file: file }),
            Err(TryLockError::WouldBlock) => Err(Problem::InUse),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }
}

/// Creates an empty, private file beside `path`. It is deleted on drop unless it is passed to
/// [`publish`].
pub fn draft(path: &Path) -> io::Result<NamedTempFile> {
    let name = Path::new(path.file_name().unwrap_or_default());
    tempfile::Builder::new().prefix(&suffixed(name, ".partial-")).tempfile_in(folder(path))
}

/// Syncs a finished draft and renames it to `path`. Fails if that file exists.
pub fn publish(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    draft.as_file().sync_all()?;
    draft.persist_noclobber(path)?;
    if cfg!(unix) { File::open(folder(path))?.sync_all() } else { Ok(()) }
}

/// Renames a database and its side files to the first free `.old-N` name, and returns that name.
/// They move together, because SQLite would apply a journal or a log that stayed behind to the next
/// database at `path`.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let kept = (1..u32::MAX)
        .map(|number| suffixed(path, &format!(".old-{number}")))
        .find(|kept| !kept.exists() && !has_side_files(kept))
        .ok_or(io::ErrorKind::AlreadyExists)?;
    for (from, to) in with_side_files(path).zip(with_side_files(&kept)) {
        if from.exists() {
            fs::rename(from, to)?;
        }
    }
    Ok(kept)
}

/// Sets the group and mode of `copy` so that nobody can read it who may not read `original`.
pub fn keep_private(copy: &File, original: &Path) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
        let original = original.metadata()?;
        let has_its_group = fchown(copy, None, Some(original.gid())).is_ok();
        let mode = original.mode() & if has_its_group { 0o666 } else { 0o600 };
        copy.set_permissions(fs::Permissions::from_mode(mode))?;
    }
    Ok(())
}

/// Gives `file` the owner and mode of the one at `path`, or of the folder if there is none.
pub fn inherit(file: &File, path: &Path) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
        if let Ok(old) = path.metadata() {
            fchown(file, Some(old.uid()), None)?;
            return keep_private(file, path);
        }
        let folder = folder(path).metadata()?;
        // If this user may not change the file's owner, as in a shared folder, it stays private.
        if fchown(file, Some(folder.uid()), Some(folder.gid())).is_ok() {
            file.set_permissions(fs::Permissions::from_mode(folder.mode() & 0o660))?;
        }
    }
    Ok(())
}
