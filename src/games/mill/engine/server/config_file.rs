//! Reads a server's config from the mod's `alaindustrial.json`, and reads and writes it as one word
//! of a replay line.

use std::fmt;

use serde_json::Value;

use crate::games::mill::engine::{Allowed, Key, ServerConfig};

/// This section of the file only repeats every key with its default.
const SKIPPED: &str = "builtinDefaults";
/// The word that stands for a config with no changes in a replay line.
const UNCHANGED: &str = "default";

#[derive(Clone, Debug, PartialEq)]
pub enum ConfigMistake {
    NotJson {
        line: usize,
        column: usize,
    },
    /// The file has none of the mill's keys, so it is probably some other file.
    NoKeys,
    /// The key does not allow this value, which is given as the file has it.
    BadValue(Key, String),
    /// The key with this name is not one of the mill's, but it has a number or a flag in quotes.
    /// The mod then loads nothing from the file.
    Quoted(String),
}

/// An entry of the file whose value the mod does not use.
#[derive(Clone, Debug, PartialEq)]
pub enum Ignored {
    /// The key is in the wrong section or letter case. The string is its name in the file.
    Misplaced(Key, String),
    TooLow(Key),
}

impl ServerConfig {
    /// Reads the file as the mod does, and lists the entries that the mod ignores. Comments are
    /// allowed, because the file may have been edited by hand.
    pub fn from_file(text: &str) -> Result<(Self, Vec<Ignored>), ConfigMistake> {
        let file: Value = serde_json_lenient::from_str(text).map_err(|error| {
            ConfigMistake::NotJson { line: error.line(), column: error.column() }
        })?;
        let is_flat = file["schemaVersion"].as_f64().is_none_or(|version| version < 1.0);
        let sections = entries(&file).filter(|(name, _)| !name.eq_ignore_ascii_case(SKIPPED));
        let inner = sections
            .flat_map(|(section, object)| entries(object).map(move |entry| (Some(section), entry)));
        let (mut config, mut ignored, mut has_keys) = (Self::default(), Vec::new(), false);
        // A flat file, which has no schema version, may also have keys at its top level. They come
        // last, so that they replace those in the sections.
        for (section, (name, value)) in inner.chain(entries(&file).map(|entry| (None, entry))) {
            let Some(key) = Key::named(name) else {
                let quoted = value.as_str().and_then(|inside| inside.parse::<Value>().ok());
                if quoted.is_some_and(|parsed| parsed.is_number() || parsed.is_boolean())
                    && !name.starts_with('_')
                {
                    return Err(ConfigMistake::Quoted(name.clone()));
                }
                continue;
            };
            has_keys = true;
            if key.name != name
                || !section.map_or(is_flat, |found| key.section().is_none_or(|own| own == found))
            {
                ignored.push(Ignored::Misplaced(key, name.clone()));
                continue;
            }
            let low = key.number(value).and_then(|number| key.instead_of(number));
            ignored.extend(low.map(|_| Ignored::TooLow(key)));
            let changed = low.or(key.number(value)).and_then(|number| config.with(key, number));
            config = changed.ok_or_else(|| ConfigMistake::BadValue(key, value.to_string()))?;
        }
        if has_keys { Ok((config, ignored)) } else { Err(ConfigMistake::NoKeys) }
    }

    /// Reads what [`fmt::Display`] wrote.
    pub(crate) fn from_line(text: &str) -> Option<Self> {
        if text.eq_ignore_ascii_case(UNCHANGED) {
            return Some(Self::default());
        }
        let entry = |pair: &str| {
            let (name, value) = pair.split_once(['=', ':'])?;
            let key = Key::named(name)?;
            Some((key, key.number(&value.to_lowercase().parse().ok()?)?))
        };
        let entries: Vec<_> = text.split([',', ';']).map(entry).collect::<Option<_>>()?;
        let is_contradicted = |&(key, value): &(Key, f64)| {
            entries.iter().any(|&(other_key, other_value)| key == other_key && value != other_value)
        };
        (!entries.iter().any(is_contradicted)).then_some(())?;
        entries.iter().try_fold(Self::default(), |config, &(key, value)| config.with(key, value))
    }
}

impl Key {
    /// The section of the file in which the mod looks for this key. Returns `None` for the creak's
    /// keys, whose section is not known.
    pub fn section(self) -> Option<&'static str> {
        let sections = [
            ("wornComponentCue", None),
            ("global", Some("global")),
            ("repairBench", Some("machines")),
            ("Shock", Some("safety")),
            ("Loss", Some("cables")),
            ("ableBuffer", Some("cables")),
        ];
        sections
            .into_iter()
            .find(|&(part, _)| self.name.contains(part))
            .map_or(Some("generators"), |(_, section)| section)
    }

    fn number(self, value: &Value) -> Option<f64> {
        match (value, self.allowed) {
            (Value::Null, _) => Some(self.default),
            (_, Allowed::Flag) => value.as_bool().map(f64::from),
            _ => value.as_f64(),
        }
    }

    /// Returns what the mod uses instead of `value` if that is too low, and otherwise `None`.
    fn instead_of(self, value: f64) -> Option<f64> {
        match self.allowed {
            Allowed::Whole { .. } if self.name.ends_with("EuCost") => {
                (value < 1.0).then_some(self.default)
            }
            Allowed::Whole { least, .. } => (value < least.into()).then_some(self.default),
            Allowed::Factor => (value <= 0.0).then_some(self.default),
            Allowed::Share => (value < 0.0).then_some(0.0),
            Allowed::Flag => None,
        }
    }
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

/// Writes only the keys that are changed, as in `waterMillEuPerTick=2,cableBuffer=16`.
impl fmt::Display for ServerConfig {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs = self.changes().map(|(key, value)| format!("{}={}", key.name, key.print(value)));
        let line = Vec::from_iter(pairs).join(",");
        f.write_str(if line.is_empty() { UNCHANGED } else { &line })
    }
}
