//! A server's config as the mod's `alaindustrial.json`, and as one word of a replay line.

use std::collections::HashMap;
use std::fmt;

use serde_json::Value;

use super::{Allowed, Key, ServerConfig};

/// It repeats every key with its default.
const SKIPPED: &str = "builtinDefaults";
const UNCHANGED: &str = "default";

#[derive(Clone, Debug, PartialEq)]
pub enum ConfigMistake {
    NotJson {
        line: usize,
        column: usize,
    },
    /// It is some other file.
    NoKeys,
    /// With the value as the file has it.
    BadValue(Key, String),
    /// With two values.
    Twice(Key),
}

impl ServerConfig {
    /// The keys may stand at the top or in sections. A file edited by hand may have comments.
    pub fn from_file(text: &str) -> Result<Self, ConfigMistake> {
        let file: Value = serde_json_lenient::from_str(text)
            .map_err(|it| ConfigMistake::NotJson { line: it.line(), column: it.column() })?;
        let sections = entries(&file).filter(|(name, _)| !name.eq_ignore_ascii_case(SKIPPED));
        let all = entries(&file).chain(sections.flat_map(|(_, section)| entries(section)));
        Self::from_entries(all.filter_map(|(name, value)| Some((Key::named(name)?, value.clone()))))
    }

    /// Reads what [`fmt::Display`] wrote.
    pub(super) fn from_line(text: &str) -> Option<Self> {
        if text.eq_ignore_ascii_case(UNCHANGED) {
            return Some(Self::default());
        }
        let entry = |pair: &str| {
            let (name, value) = pair.split_once(['=', ':'])?;
            Some((Key::named(name)?, value.to_lowercase().parse().ok()?))
        };
        let entries: Option<Vec<_>> = text.split([',', ';']).map(entry).collect();
        Self::from_entries(entries?).ok()
    }

    fn from_entries(
        entries: impl IntoIterator<Item = (Key, Value)>,
    ) -> Result<Self, ConfigMistake> {
        let (mut config, mut seen) = (Self::default(), HashMap::new());
        for (key, value) in entries {
            let number = match (&value, key.allowed) {
                (Value::Null, _) => Some(key.default),
                (_, Allowed::Flag) => value.as_bool().map(f64::from),
                _ => value.as_f64(),
            };
            let changed = number.and_then(|number| config.with(key, number));
            config = changed.ok_or_else(|| ConfigMistake::BadValue(key, value.to_string()))?;
            if *seen.entry(key.name).or_insert(number) != number {
                return Err(ConfigMistake::Twice(key));
            }
        }
        if seen.is_empty() { Err(ConfigMistake::NoKeys) } else { Ok(config) }
    }
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

/// Only what is changed: `waterMillEuPerTick=2,cableBuffer=16`.
impl fmt::Display for ServerConfig {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs = self.changes().map(|(key, value)| format!("{}={}", key.name, key.print(value)));
        let line = Vec::from_iter(pairs).join(",");
        f.write_str(if line.is_empty() { UNCHANGED } else { &line })
    }
}
