//! The operator's commands. Each returns what to print.

use std::path::Path;

use anyhow::{Context as _, Result, ensure};

use crate::config::{Config, open_store, stored_settings};
use crate::store::{self, ServerId};

pub fn check(config: &Config) -> Result<String> {
    config.stand_in()?;
    let token = match config.token {
        Some(_) => config.token().map(|_| "set; only Discord can say whether it is right")?,
        None => "not set; the bot will not start without one",
    };
    let games: Vec<_> = config.games.0.iter().map(|game| game.id).collect();
    let database = match store::inspect(&config.database, &stored_settings())? {
        Some(contents) => contents.unreadable.iter().fold(
            format!("is sound; servers with data: {}", contents.servers.len()),
            |text, setting| format!("{text}\nIgnored, since it cannot be read: {setting}"),
        ),
        None => "will be created on the first start".to_owned(),
    };
    Ok(format!(
        "The configuration is valid.\nGames: {}\nToken: {token}\nDatabase: {} {database}\n",
        games.join(", "),
        config.database.display()
    ))
}

pub fn backup(database: &Path, copy: &Path) -> Result<String> {
    store::backup(database, copy)?;
    Ok(format!("Copied {} to {}.\n", database.display(), copy.display()))
}

pub fn restore(database: &Path, copy: &Path) -> Result<String> {
    let kept = store::restore(database, copy).context("cannot restore")?;
    let kept = kept.map(|kept| format!("The old file is kept as {}.\n", kept.display()));
    Ok(format!(
        "Restored {} from {}.\n{}",
        database.display(),
        copy.display(),
        kept.unwrap_or_default()
    ))
}

/// Deletes the data of a user or a server. It takes the store's lock, and so fails while a bot is
/// running, which could otherwise write the data back from its memory.
pub fn forget(database: &Path, user: Option<u64>, server: Option<u64>) -> Result<String> {
    const FAILED: &str = "nothing was deleted";
    ensure!(database.exists(), "the database {} does not exist", database.display());
    let store = open_store(database).context(FAILED)?;
    let done = match (user, server) {
        (Some(user), _) => match (
            store.profile(user).is_empty(),
            store.forget_member(user, |_| true).context(FAILED)?,
        ) {
            (true, 0) => None,
            (_, count) => Some(format!("Forgot user {user}; builds deleted: {count}.\n")),
        },
        (_, Some(server)) => store
            .forget_server(ServerId(server))
            .context(FAILED)?
            .then(|| format!("Forgot server {server}, with its settings, builds and mods.\n")),
        (None, None) => None,
    };
    Ok(done.unwrap_or_else(|| "Nothing is stored under that id.\n".to_owned()))
}
