//! Reads the store's data from SQLite's rows, and writes it back.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use rusqlite::types::{FromSqlError, ValueRef};
use rusqlite::{Connection, OptionalExtension, Row, params};

use super::mods::{SavedMod, compress, decompress};
use super::presence::Presence;
use super::{Profile, SavedBuild, Server, ServerId};
use crate::param::{AnyParam, ModName};
use crate::phrase::key;

/// Everything that a database holds, except the figures of its mods.
#[derive(Default)]
pub struct Contents {
    pub servers: HashMap<ServerId, Arc<Server>>,
    pub profiles: HashMap<u64, Arc<Profile>>,
    pub presence: HashMap<ServerId, Presence>,
    /// A sentence for each setting that was left out.
    pub unreadable: Vec<String>,
}

/// Reads a Discord id. Ids are unsigned and SQLite's integers are signed, so an id is stored as the
/// signed number with the same bits.
fn id(row: &Row, column: &str) -> rusqlite::Result<u64> {
    row.get(column).map(i64::cast_unsigned)
}

fn each_row(
    file: &Connection,
    table: &str,
    mut read: impl FnMut(&Row) -> rusqlite::Result<()>,
) -> rusqlite::Result<()> {
    file.prepare(&format!("SELECT * FROM {table}"))?.query_map([], &mut read)?.collect()
}

/// Formats any value for the log. Text is clipped and escaped, so that it cannot forge a log line.
fn shown(value: ValueRef) -> String {
    match value {
        ValueRef::Null => "NULL".to_owned(),
        ValueRef::Integer(number) => number.cast_unsigned().to_string(),
        ValueRef::Real(number) => number.to_string(),
        ValueRef::Text(bytes) | ValueRef::Blob(bytes) => {
            format!("{:?}", String::from_utf8_lossy(&bytes[..bytes.len().min(80)]))
        }
    }
}

impl Contents {
    fn server(&mut self, row: &Row) -> rusqlite::Result<&mut Server> {
        Ok(Arc::make_mut(self.servers.entry(ServerId(id(row, "server")?)).or_default()))
    }

    /// Adds the setting in `row` to its server. Returns `None` if it is unknown or cannot be read.
    fn add_setting(&mut self, row: &Row, settings: &[AnyParam]) -> Option<()> {
        // The server counts as having data even if an unreadable setting is all that it has, so
        // that the row is deleted after the server removes the bot.
        let server = self.server(row).ok()?;
        let text = |column| row.get::<_, String>(column).ok();
        let name = text("name")?;
        let setting = *settings.iter().find(|setting| setting.id == name)?;
        server.settings.read(setting, &text("value")?).ok()
    }
}

/// Reads a file of any format `version`.
pub fn read(
    file: &Connection,
    version: usize,
    settings: &[AnyParam],
) -> rusqlite::Result<Contents> {
    let mut contents = Contents::default();
    let server = |row: &Row| id(row, "server").map(ServerId);
    each_row(file, "settings", |row| {
        if contents.add_setting(row, settings).is_none() {
            let [server, name, value] =
                ["server", "name", "value"].map(|column| row.get_ref(column).map(shown));
            contents.unreadable.push(format!("server {} has {} set to {}", server?, name?, value?));
        }
        Ok(())
    })?;
    each_row(file, "builds", |row| {
        let build = SavedBuild {
            name: row.get("name")?,
            text: row.get("build")?,
            author: id(row, "author")?,
        };
        contents.server(row)?.builds.insert(key(&build.name), build);
        Ok(())
    })?;
    if version >= 2 {
        each_row(file, "seen", |row| {
            contents.presence.insert(server(row)?, Presence::Seen);
            Ok(())
        })?;
        each_row(file, "removals", |row| {
            let since = Duration::from_secs(row.get::<_, u32>("unix_seconds")?.into());
            contents
                .presence
                .insert(server(row)?, Presence::Removed(SystemTime::UNIX_EPOCH + since));
            Ok(())
        })?;
    }
    if version >= 3 {
        each_row(file, "(SELECT server, name, digest FROM mods)", |row| {
            let name = ModName::nearest(&row.get::<_, String>("name")?);
            let saved = SavedMod { name, digest: row.get("digest")? };
            contents.server(row)?.add_mod(saved);
            Ok(())
        })?;
    }
    if version >= 5 {
        each_row(file, "profiles", |row| {
            let profile = Arc::make_mut(contents.profiles.entry(id(row, "user")?).or_default());
            profile.0.insert(row.get("name")?, row.get("text")?);
            Ok(())
        })?;
    }
    Ok(contents)
}

pub fn write_profile(file: &Connection, user: u64, profile: &Profile) -> rusqlite::Result<()> {
    file.execute("DELETE FROM profiles WHERE user = ?1", [user.cast_signed()])?;
    for (name, text) in &profile.0 {
        file.execute(
            "INSERT INTO profiles VALUES (?1, ?2, ?3)",
            params![user.cast_signed(), name, text],
        )?;
    }
    Ok(())
}

pub fn read_mod(
    file: &Connection,
    server: ServerId,
    saved: &SavedMod,
) -> rusqlite::Result<Option<Vec<u8>>> {
    let query = "SELECT figures FROM mods WHERE server = ?1 AND digest = ?2";
    let figures =
        |row: &Row| Ok(decompress(row.get_ref(0)?.as_blob()?).map_err(FromSqlError::other)?);
    file.query_row(query, params![server.0.cast_signed(), saved.digest], figures).optional()
}

pub fn write_mod(
    file: &Connection,
    server: ServerId,
    saved: &SavedMod,
    figures: &[u8],
) -> rusqlite::Result<()> {
    let figures = compress(figures).map_err(FromSqlError::other)?;
    let row = params![server.0.cast_signed(), saved.name.as_str(), saved.digest, figures];
    file.execute("INSERT OR REPLACE INTO mods VALUES (?1, ?2, ?3, ?4)", row).map(drop)
}

/// Writes the change of a server from `before` to `after`. All settings are rewritten, which drops
/// any unreadable one, but only the builds that differ. Mods that are gone are deleted here, while
/// new ones are written by [`write_mod`].
pub fn write(
    file: &Connection,
    server: ServerId,
    before: &Server,
    after: &Server,
) -> rusqlite::Result<()> {
    let server = server.0.cast_signed();
    file.execute("DELETE FROM settings WHERE server = ?1", [server])?;
    for (name, value) in after.settings.iter() {
        file.execute("INSERT INTO settings VALUES (?1, ?2, ?3)", params![server, name, value])?;
    }
    for gone in before.mods.iter().filter(|&saved| !after.mods.contains(saved)) {
        let row = params![server, gone.name.as_str(), gone.digest];
        file.execute("DELETE FROM mods WHERE server = ?1 AND name = ?2 AND digest = ?3", row)?;
    }
    if after.builds.is_empty() {
        return file.execute("DELETE FROM builds WHERE server = ?1", [server]).map(drop);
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

/// Iterates over the builds of `other` that `server` lacks or has in a different form.
fn missing_from<'a>(server: &'a Server, other: &'a Server) -> impl Iterator<Item = &'a SavedBuild> {
    other
        .builds
        .iter()
        .filter(|&(key, build)| server.builds.get(key) != Some(build))
        .map(|(_, build)| build)
}

pub fn set_presence(
    file: &Connection,
    server: ServerId,
    presence: Option<Presence>,
) -> rusqlite::Result<()> {
    let server = server.0.cast_signed();
    file.execute("DELETE FROM seen WHERE server = ?1", [server])?;
    file.execute("DELETE FROM removals WHERE server = ?1", [server])?;
    match presence {
        None => Ok(()),
        Some(Presence::Seen) => file.execute("INSERT INTO seen VALUES (?1)", [server]).map(drop),
        Some(Presence::Removed(since)) => {
            let since = since.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
            let row = [server, since.as_secs().cast_signed()];
            file.execute("INSERT INTO removals VALUES (?1, ?2)", row).map(drop)
        }
    }
}
