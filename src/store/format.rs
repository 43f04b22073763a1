//! The database's format: its versions, and what makes a file sound.

use std::path::Path;

use rusqlite::{Connection, params};

use super::disk;
use super::error::Problem;
use super::mods::decompress;
use crate::param::ModName;

/// "MAGN", in the file's header.
const APPLICATION_ID: i32 = 0x4d41_474e;

/// Each takes the file from the version that is its index to the next. A released one never changes.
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
    // Format 1 also took a server that has the app without its bot user for a removed one.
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
    // A mod's figures gain every key of its unit files. Those stored before stay as they are.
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

/// Gives the new text of a build from before [`PLAIN_BUILDS`], if it needs one. Only the game can tell.
pub type UpgradeBuild = fn(&str, ModFinder) -> Option<String>;
/// Gives the figures of one of the mods on the build's server.
pub type ModFinder<'a> = &'a dyn Fn(&ModName) -> Option<Vec<u8>>;

/// Call it after [`migrate`] in the same transaction, with the version that the file had.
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

/// The version of a sound file of ours. Call it inside a transaction, so that the file holds still.
pub fn verify(file: &Connection, path: &Path) -> Result<usize, Problem> {
    let number = |query| file.query_row(query, [], |row| row.get::<_, i64>(0));
    // To SQLite an empty file is a new database, and the missing end of a page is zeros.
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
        // A setting of the wrong type costs only itself, when the rows are read.
        if finding != "ok" && !finding.contains(" value in settings.") {
            let start: Vec<_> = finding.lines().take(2).collect();
            return Err(Problem::Corrupt(start.join(" ")));
        }
    }
    Ok(version)
}
