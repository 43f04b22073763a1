//! The database's format: its versions, and what makes a file sound.

use std::path::Path;

use rusqlite::{Connection, params};

use super::disk;
use super::error::Problem;
use super::mods::decompress;
use crate::param::ModName;

/// The letters "MAGN", which mark a file as this program's in its header.
const APPLICATION_ID: i32 = 0x4d41_474e;

/// The migration at index `n` takes a file from version `n` to `n + 1`. A migration that has been
/// released must never change.
const MIGRATIONS: &[&str] = &[
    "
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
",
    // Format 1 also recorded a removal for a server that has the app without its bot user, so its
    // removals cannot be trusted.
    "
    CREATE TABLE seen (server INTEGER PRIMARY KEY) STRICT;
    DELETE FROM removals;
",
    // The figures are compressed with zlib, and come last so that listing the mods skips them.
    "
    CREATE TABLE mods (
        server  INTEGER NOT NULL,
        name    TEXT NOT NULL,
        digest  BLOB NOT NULL,
        figures BLOB NOT NULL,
        PRIMARY KEY (server, name)
    ) STRICT;
",
    // From format 4, a mod's figures hold every key of its unit files. No table changes, and
    // figures that were stored earlier stay as they are.
    "",
    "
    CREATE TABLE profiles (
        user INTEGER NOT NULL,
        name TEXT NOT NULL,
        text TEXT NOT NULL,
        PRIMARY KEY (user, name)
    ) STRICT;
",
];

pub const LATEST: usize = MIGRATIONS.len();

/// From this version on, a saved build is read exactly as a typed one is.
const PLAIN_BUILDS: usize = 5;

/// Returns the new text of a build that was saved before [`PLAIN_BUILDS`], or `None` if it needs no
/// change. The game supplies this function, since the store cannot read builds.
pub type UpgradeBuild = fn(&str, ModFinder) -> Option<String>;
/// Looks up the figures of a mod on the server that the build belongs to.
pub type ModFinder<'a> = &'a dyn Fn(&ModName) -> Option<Vec<u8>>;

/// Rewrites the builds that were saved before [`PLAIN_BUILDS`]. Call it after [`migrate`] in the
/// same transaction, with the version that the file had before.
pub fn upgrade_builds(
    file: &Connection,
    from: usize,
    upgrade: UpgradeBuild,
) -> rusqlite::Result<()> {
    if from >= PLAIN_BUILDS {
        return Ok(());
    }
    let mut query = file.prepare("SELECT rowid, server, build FROM builds")?;
    let builds = query.query_map([], |row| <(i64, i64, String)>::try_from(row))?;
    for (row, server, text) in builds.collect::<Result<Vec<_>, _>>()? {
        let find_mod = |name: &ModName| {
            let query = "SELECT figures FROM mods WHERE server = ?1 AND name = ?2";
            let stored = file
                .query_row(query, params![server, name.as_str()], |row| row.get::<_, Vec<u8>>(0));
            decompress(&stored.ok()?).ok()
        };
        if let Some(text) = upgrade(&text, &find_mod) {
            file.execute("UPDATE builds SET build = ?1 WHERE rowid = ?2", params![text, row])?;
        }
    }
    Ok(())
}

pub fn migrate(file: &Connection, from: usize) -> rusqlite::Result<()> {
    for (from, migration) in MIGRATIONS.iter().enumerate().skip(from) {
        file.execute_batch(migration)?;
        file.execute_batch(&format!(
            "PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {};",
            from + 1
        ))?;
    }
    Ok(())
}

/// Checks that the file is this program's, undamaged and not too new, and returns its version. Call
/// it inside a transaction, so that the file cannot change meanwhile.
pub fn verify(file: &Connection, path: &Path) -> Result<usize, Problem> {
    let number = |query| file.query_row(query, [], |row| row.get::<_, i64>(0));
    // SQLite takes an empty file for a new database, and fills a page that was cut short with
    // zeros, so the file's length is checked here.
    let pages = number("PRAGMA page_count")?.max(1);
    // The newest pages of a file with a write-ahead log are in that log.
    let [_, log, _] = disk::side_files(path);
    let length = path.metadata()?.len() + log.metadata().map_or(0, |it| it.len());
    if length.cast_signed() < pages * number("PRAGMA page_size")? {
        return Err(Problem::Corrupt("it is empty or cut short".into()));
    }
    if number("PRAGMA application_id")? != i64::from(APPLICATION_ID) {
        return Err(Problem::Foreign);
    }
    let version = usize::try_from(number("PRAGMA user_version")?).map_err(|_| Problem::Foreign)?;
    if version > LATEST {
        return Err(Problem::Newer(version, LATEST));
    }
    let mut check = file.prepare("PRAGMA integrity_check(1000000)")?;
    for finding in check.query_map([], |row| row.get::<_, String>(0))? {
        let finding = finding?;
        // A setting of the wrong type does not make the file corrupt. It is skipped when the rows
        // are read.
        if finding != "ok" && !finding.contains(" value in settings.") {
            let start: Vec<_> = finding.lines().take(2).collect();
            return Err(Problem::Corrupt(start.join(" ")));
        }
    }
    Ok(version)
}
