//! The operator's configuration: `config.toml`, and the environment variables that override it.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use toml::de::{DeTable, Deserializer};
use url::{Host, Url};

use crate::command::{self, ConfigSection, Game, Games, Operator, read_text, settings, toml_error};
use crate::games;
use crate::param::{AnyParam, Values};
use crate::phrase::Language;
use crate::report::allowed;
use crate::store::{OpenError, Store};

const DEFAULT_FILE: &str = "config.toml";
const DEFAULT_DATABASE: &str = "magnetite.db";

pub const HOW_TO_GET_A_TOKEN: &str = "\
  1. Open https://discord.com/developers/applications and create an application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. Set DISCORD_TOKEN to it, or write token = \"...\" in config.toml, and start again.";

/// The loaded configuration. It has no `Debug`, so the token cannot end up in a log.
pub struct Config {
    pub token: Option<String>,
    pub database: PathBuf,
    /// The origin of a stand-in for Discord, which is a local server that tests run in its place.
    pub api_url: Option<String>,
    /// The address on which to serve `/healthz`.
    pub health: Option<SocketAddr>,
    /// The games that the operator has chosen to offer.
    pub games: Games,
    pub operator: Arc<Operator>,
}

/// The keys of `config.toml`, apart from the games' own sections.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    token: Option<String>,
    database: Option<PathBuf>,
    health: Option<SocketAddr>,
    games: Option<Vec<String>>,
    defaults: BTreeMap<String, toml::Value>,
}

impl Config {
    /// Reads `path`, or else `config.toml` if there is one. `env` looks up an environment variable.
    pub fn load(path: Option<&Path>, env: impl Fn(&str) -> Option<String>) -> Result<Self> {
        let mut config = match path.or(Some(Path::new(DEFAULT_FILE)).filter(|path| path.exists())) {
            Some(path) => read_text(path)
                .and_then(|text| Self::parse(&text, path))
                .with_context(|| format!("in {}", path.display()))?,
            None => Self::parse("", Path::new(""))?,
        };
        let filled =
            |value: String| Some(value.trim().to_owned()).filter(|value| !value.is_empty());
        let env = |name| env(name).and_then(filled);
        config.token = env("DISCORD_TOKEN").or(config.token.and_then(filled));
        config.database = env("MAGNETITE_DB").map_or(config.database, PathBuf::from);
        config.api_url = env("DISCORD_API_URL");
        Ok(config)
    }

    /// Parses the text of the file at `path`. Relative paths in it start from that file's folder.
    fn parse(text: &str, path: &Path) -> Result<Self> {
        let folder = path.parent().unwrap_or(Path::new(""));
        let mut table = DeTable::parse(text).map_err(|error| toml_error(text, &error))?;
        let configure = |game: &Game| {
            let (configure, value) = (game.configure?, table.get_mut().remove(game.id)?);
            Some(configure(ConfigSection { value, text, folder }))
        };
        let game_configs =
            games::all().0.into_iter().filter_map(configure).collect::<Result<_>>()?;
        let file = File::deserialize(Deserializer::from(table))
            .map_err(|error| toml_error(text, &error))?;
        Ok(Self {
            token: file.token,
            database: folder.join(file.database.unwrap_or(DEFAULT_DATABASE.into())),
            api_url: None,
            health: file.health,
            games: offered(file.games)?,
            operator: Arc::new(Operator { defaults: defaults(&file.defaults)?, game_configs }),
        })
    }

    /// Returns the bot token. Fails if there is none, or if it has a character that no token has.
    pub fn token(&self) -> Result<&str> {
        let token = self.token.as_deref().with_context(|| {
            format!("there is no bot token. To get one:\n  {HOW_TO_GET_A_TOKEN}")
        })?;
        let token = token.strip_prefix("Bot ").unwrap_or(token);
        let is_plain = token.chars().all(|c| c.is_ascii_graphic() && !"\"'".contains(c));
        ensure!(
            is_plain,
            "the bot token holds a space, a quote or another character that no token has; copy it again"
        );
        Ok(token)
    }

    /// Returns the origin of the stand-in for Discord, if one is set. The stand-in receives the
    /// token, so it must be on this machine.
    pub fn stand_in(&self) -> Result<Option<String>> {
        let origin = |text: &str| {
            let url = Url::parse(text)
                .ok()
                .filter(|url| is_loopback(url) && url.scheme() == "http" && url.path() == "/");
            let url = url.context("DISCORD_API_URL must be a loopback origin such as http://127.0.0.1:8080, with no path")?;
            Ok(url.origin().ascii_serialization())
        };
        self.api_url.as_deref().map(origin).transpose()
    }
}

/// Lists the settings of all games. A database may hold those of a game that is not on offer.
pub fn stored_settings() -> Vec<AnyParam> {
    settings::all(&games::all()).into_iter().map(|(setting, _)| setting).collect()
}

/// Opens the database with the settings of all games, including those that are not on offer.
pub fn open_store(path: &Path) -> Result<Store, OpenError> {
    Store::open(path, &stored_settings(), |text, find_mod| {
        (games::all().library()?.upgrade)(text, find_mod)
    })
}

pub fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        Some(Host::Domain(name)) => name == "localhost",
        None => false,
    }
}

/// Reads and checks the `[defaults]` section.
fn defaults(table: &BTreeMap<String, toml::Value>) -> Result<Values> {
    let (settings, mut values) = (games::all().settings(), Values::default());
    for (key, value) in table {
        let Some(&(setting, messages)) = settings.iter().find(|(setting, _)| setting.id == key)
        else {
            let keys = Vec::from_iter(settings.iter().map(|(setting, _)| setting.id)).join(", ");
            bail!("unknown key `{key}` under [defaults]; the keys there are {keys}");
        };
        let text = match value {
            toml::Value::String(text) => text.clone(),
            toml::Value::Integer(number) => number.to_string(),
            toml::Value::Float(number) => number.to_string(),
            _ => String::new(),
        };
        if values.read(setting, &text).is_err() {
            bail!(
                "`{key}` under [defaults] cannot be used. {}",
                allowed(Language::English, messages, setting)
            );
        }
        if let Some(why) = games::all().refuse_settings(&values, &command::Context::default()) {
            bail!(
                "`{key}` under [defaults] cannot be used. {}. {}",
                why.title,
                why.hint.unwrap_or_default()
            );
        }
    }
    Ok(values)
}

fn offered(names: Option<Vec<String>>) -> Result<Games> {
    let mut games = games::all();
    let Some(names) = names else { return Ok(games) };
    let ids = Vec::from_iter(games.0.iter().map(|game| game.id)).join(", ");
    let is_named = |game: &Game, name: &str| game.id.eq_ignore_ascii_case(name.trim());
    ensure!(!names.is_empty(), "`games` is empty; name at least one of {ids}");
    if let Some(name) = names.iter().find(|name| !games.0.iter().any(|game| is_named(game, name))) {
        bail!("`games` names {name:?}; the games are {ids}");
    }
    games.0.retain(|game| names.iter().any(|name| is_named(game, name)));
    Ok(games)
}

#[cfg(test)]
mod tests;
