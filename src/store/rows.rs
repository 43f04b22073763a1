//! Servers to rows and back.

use std::collections::HashMap;
use std::time::{Duration, SystemTime};

use rusqlite::{Connection, Row, params};

use super::ServerId;
use super::file::Problem;
use crate::answer::saved::SavedBuild;
use crate::answer::{Server, Setting};
use crate::phrase::{Choice, key};

#[derive(Default)]
pub struct Contents {
    pub servers: HashMap<ServerId, Server>,
    pub removals: HashMap<ServerId, SystemTime>,
}

/// Discord's ids are unsigned and SQLite's integers are not; the bits are kept.
fn id(row: &Row, column: &str) -> rusqlite::Result<u64> {
    row.get(column).map(i64::cast_unsigned)
}

fn each_row(
    file: &Connection,
    query: &str,
    mut read: impl FnMut(ServerId, &Row) -> Result<(), Problem>,
) -> Result<(), Problem> {
    let mut statement = file.prepare(query)?;
    let mut rows = statement.query([])?;
    while let Some(row) = rows.next()? {
        read(ServerId(id(row, "server")?), row)?;
    }
    Ok(())
}

pub fn read(file: &Connection) -> Result<Contents, Problem> {
    let mut contents = Contents::default();
    each_row(file, "SELECT * FROM settings", |server, row| {
        let (name, value): (String, String) = (row.get("name")?, row.get("value")?);
        let settings = &mut contents.servers.entry(server).or_default().settings;
        let changed =
            Setting::from_id(&name).and_then(|setting| settings.with(setting, Some(&value)));
        *settings = changed.ok_or_else(|| {
            Problem::Corrupt(format!("server {} has {name:?} set to {value:?}", server.0))
        })?;
        Ok(())
    })?;
    each_row(file, "SELECT * FROM builds", |server, row| {
        let build = SavedBuild {
            name: row.get("name")?,
            text: row.get("build")?,
            author: id(row, "author")?,
        };
        contents.servers.entry(server).or_default().builds.insert(key(&build.name), build);
        Ok(())
    })?;
    each_row(file, "SELECT * FROM removals", |server, row| {
        let since =
            SystemTime::UNIX_EPOCH + Duration::from_secs(row.get::<_, u32>("unix_seconds")?.into());
        contents.removals.insert(server, since);
        Ok(())
    })?;
    Ok(contents)
}

/// Writes what differs between `before` and `after`.
pub fn write(
    file: &Connection,
    server: ServerId,
    before: &Server,
    after: &Server,
) -> rusqlite::Result<()> {
    let server = server.0.cast_signed();
    for &setting in Setting::ALL {
        match after.settings.get(setting) {
            value if value == before.settings.get(setting) => continue,
            Some(value) => file.execute(
                "REPLACE INTO settings VALUES (?1, ?2, ?3)",
                params![server, setting.id(), value],
            )?,
            None => file.execute(
                "DELETE FROM settings WHERE server = ?1 AND name = ?2",
                params![server, setting.id()],
            )?,
        };
    }
    for build in missing_from(after, before) {
        file.execute(
            "DELETE FROM builds WHERE server = ?1 AND name = ?2",
            params![server, build.name],
        )?;
    }
    for build in missing_from(before, after) {
        file.execute(
            "INSERT INTO builds VALUES (?1, ?2, ?3, ?4)",
            params![server, build.name, build.text, build.author.cast_signed()],
        )?;
    }
    Ok(())
}

fn missing_from<'a>(server: &'a Server, other: &'a Server) -> impl Iterator<Item = &'a SavedBuild> {
    other
        .builds
        .iter()
        .filter(|&(key, build)| server.builds.get(key) != Some(build))
        .map(|(_, build)| build)
}

pub fn set_removal(
    file: &Connection,
    server: ServerId,
    since: Option<SystemTime>,
) -> rusqlite::Result<()> {
    let server = server.0.cast_signed();
    let seconds = |time: SystemTime| {
        time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs().cast_signed()
    };
    match since {
        Some(since) => {
            file.execute("REPLACE INTO removals VALUES (?1, ?2)", params![server, seconds(since)])
        }
        None => file.execute("DELETE FROM removals WHERE server = ?1", [server]),
    }
    .map(drop)
}
