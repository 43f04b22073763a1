//! The operator's choices: `config.toml`, with the environment over it.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;
use url::{Host, Url};

use crate::answer::{Desk, Setting, Settings};
use crate::kingdoms;
use crate::phrase::Choice;
use crate::report::help::Offer;
use crate::xterium::{Catalog, Rules, TableError};

const DEFAULT_FILE: &str = "config.toml";
const DEFAULT_DATABASE: &str = "magnetite.db";

pub const HOW_TO_GET_A_TOKEN: &str = "\
  1. Open https://discord.com/developers/applications and create an application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. Set DISCORD_TOKEN to it, or write token = \"...\" in config.toml, and start again.";

/// Has no `Debug`, so the token cannot end up in a log.
pub struct Config {
    pub token: Option<String>,
    pub database: PathBuf,
    /// A stand-in for Discord on this machine, as an origin.
    pub api_url: Option<String>,
    pub health: Option<SocketAddr>,
    pub desk: Desk,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    token: Option<String>,
    database: Option<PathBuf>,
    health: Option<SocketAddr>,
    games: Option<Vec<String>>,
    defaults: BTreeMap<String, toml::Value>,
    xterium: Xterium,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Xterium {
    units: Option<PathBuf>,
    rapid_fire: Option<PathBuf>,
    model: Rules,
}

impl Config {
    /// Reads `path`, or else `config.toml` if there is one. `env` looks up an environment variable.
    pub fn load(path: Option<&Path>, env: impl Fn(&str) -> Option<String>) -> Result<Self> {
        let mut config = match path.or(Some(Path::new(DEFAULT_FILE)).filter(|path| path.exists())) {
            Some(path) => Self::read(path).with_context(|| format!("in {}", path.display()))?,
            None => Self::from_file(File::default(), Path::new(""))?,
        };
        let filled =
            |value: String| Some(value.trim().to_owned()).filter(|value| !value.is_empty());
        let env = |name| env(name).and_then(filled);
        config.token = env("DISCORD_TOKEN").or(config.token.and_then(filled));
        config.database = env("MAGNETITE_DB").map_or(config.database, PathBuf::from);
        config.api_url = env("DISCORD_API_URL");
        Ok(config)
    }

    fn read(path: &Path) -> Result<Self> {
        let text = read_text(path)?;
        // The parser's own message quotes the line, which may hold the token.
        let file = toml::from_str(&text).map_err(|error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            let line = before.matches('\n').count();
            let has_backslash = text.lines().nth(line).is_some_and(|line| line.contains('\\'));
            let hint =
                if has_backslash { " (write a Windows path in 'single quotes')" } else { "" };
            anyhow!("line {}: {}{hint}", line + 1, error.message().trim())
        })?;
        Self::from_file(file, path.parent().unwrap_or(Path::new("")))
    }

    /// Paths in a file count from its `folder`.
    fn from_file(file: File, folder: &Path) -> Result<Self> {
        let desk = Desk {
            kingdoms: kingdoms::Catalog::embedded(),
            xterium: file.xterium.catalog(folder)?,
            combat: file.xterium.model.checked().context("under [xterium.model]")?,
            defaults: defaults(&file.defaults)?,
            offers: offers(file.games)?,
        };
        Ok(Self {
            token: file.token,
            database: folder.join(file.database.unwrap_or(DEFAULT_DATABASE.into())),
            api_url: None,
            health: file.health,
            desk,
        })
    }

    /// The token, if it could be one.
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

    /// The stand-in's origin. It receives the token, so it must be on this machine.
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

impl Xterium {
    fn catalog(&self, folder: &Path) -> Result<Catalog> {
        let mut catalog = match &self.units {
            Some(path) => table(&folder.join(path), Catalog::from_units)?,
            None => Catalog::embedded(),
        };
        if let Some(path) = &self.rapid_fire {
            catalog = table(&folder.join(path), |text| catalog.with_rapid_fire(text))?;
        }
        Ok(catalog)
    }
}

fn table(path: &Path, read: impl FnOnce(&str) -> Result<Catalog, TableError>) -> Result<Catalog> {
    read_text(path)
        .and_then(|text| Ok(read(&text)?))
        .with_context(|| format!("in {}", path.display()))
}

pub fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        Some(Host::Domain(name)) => name == "localhost",
        None => false,
    }
}

fn defaults(table: &BTreeMap<String, toml::Value>) -> Result<Settings> {
    // The language is each user's own unless their server says otherwise.
    let known = || Setting::ALL.iter().copied().filter(|&setting| setting != Setting::Language);
    table.iter().try_fold(Settings::default(), |settings, (key, value)| {
        let Some(setting) = known().find(|setting| setting.id() == key) else {
            let keys: Vec<_> = known().map(Setting::id).collect();
            bail!("unknown key `{key}` under [defaults]; the keys there are {}", keys.join(", "));
        };
        let text = match value {
            toml::Value::String(text) => text.clone(),
            toml::Value::Integer(number) => number.to_string(),
            toml::Value::Float(number) => number.to_string(),
            _ => String::new(),
        };
        settings
            .with(setting, Some(&text))
            .with_context(|| format!("`{key}` under [defaults] must be {}", setting.allowed()))
    })
}

fn offers(games: Option<Vec<String>>) -> Result<Vec<Offer>> {
    let Some(games) = games else { return Ok(Offer::ALL.to_vec()) };
    let offer = |game: &String| {
        Offer::from_id(game)
            .with_context(|| format!("`games` names {game:?}; the games are {}", Offer::ids()))
    };
    let chosen: Vec<_> = games.iter().map(offer).collect::<Result<_>>()?;
    ensure!(!chosen.is_empty(), "`games` is empty; name at least one of {}", Offer::ids());
    Ok(Offer::ALL.iter().copied().filter(|offer| chosen.contains(offer)).collect())
}

/// A text file in UTF-8, or in the UTF-16 that Windows calls "Unicode".
fn read_text(path: &Path) -> Result<String> {
    let bytes = std::fs::read(path).context("the file cannot be read")?;
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16(&units).ok()
    };
    let text = match &bytes[..] {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8(rest.to_vec()).ok(),
    };
    let text = text
        .filter(|text| !text.contains('\0'))
        .context("the file is not UTF-8 text; save it again as UTF-8")?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

#[cfg(test)]
mod tests;
