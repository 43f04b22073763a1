//! A server's config as the mod's `alaindustrial.json`, and as one word of a replay line.

use std::fmt;

use serde_json::Value;

use crate::games::mill::engine::{Allowed, Key, ServerConfig};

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
    /// The name of a key that is not the mill's. Its figure in quotes stops the mod from loading any.
    Quoted(String),
}

/// An entry that the mod does not take as it stands.
#[derive(Clone, Debug, PartialEq)]
pub enum Ignored {
    /// With the name as the file has it.
    Misplaced(Key, String),
    TooLow(Key),
}

impl ServerConfig {
    /// As the mod reads it. A file that was edited by hand may have comments.
    pub fn from_file(text: &str) -> Result<(Self, Vec<Ignored>), ConfigMistake> {
        let file: Value = serde_json_lenient::from_str(text)
            .map_err(|it| ConfigMistake::NotJson { line: it.line(), column: it.column() })?;
        let is_flat = file["schemaVersion"].as_f64().is_none_or(|it| it < 1.0);
        let sections = entries(&file).filter(|(name, _)| !name.eq_ignore_ascii_case(SKIPPED));
        let inner =
            sections.flat_map(|(section, it)| entries(it).map(move |it| (Some(section), it)));
        let (mut config, mut ignored, mut has_keys) = (Self::default(), Vec::new(), false);
        // In a flat file, a key at the top replaces one in its section.
        for (section, (name, value)) in inner.chain(entries(&file).map(|it| (None, it))) {
            let Some(key) = Key::named(name) else {
                let quoted = value.as_str().and_then(|it| it.parse::<Value>().ok());
                if quoted.is_some_and(|it| it.is_number() || it.is_boolean())
                    && !name.starts_with('_')
                {
                    return Err(ConfigMistake::Quoted(name.clone()));
                }
                continue;
            };
            has_keys = true;
            if key.name != name
                || !section.map_or(is_flat, |it| key.section().is_none_or(|own| own == it))
            {
                ignored.push(Ignored::Misplaced(key, name.clone()));
                continue;
            }
            let low = key.number(value).and_then(|it| key.instead_of(it));
            ignored.extend(low.map(|_| Ignored::TooLow(key)));
            let changed = low.or(key.number(value)).and_then(|it| config.with(key, it));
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
        let is_twice = |a: &(Key, f64)| entries.iter().any(|b| a.0 == b.0 && a.1 != b.1);
        (!entries.iter().any(is_twice)).then_some(())?;
        entries.iter().try_fold(Self::default(), |config, &(key, value)| config.with(key, value))
    }
}

impl Key {
    /// The section that the mod looks in. That of the creak's keys is not known.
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
            .find(|it| self.name.contains(it.0))
            .map_or(Some("generators"), |it| it.1)
    }

    fn number(self, value: &Value) -> Option<f64> {
        match (value, self.allowed) {
            (Value::Null, _) => Some(self.default),
            (_, Allowed::Flag) => value.as_bool().map(f64::from),
            _ => value.as_f64(),
        }
    }

    /// What the mod uses in the place of a value that is too low.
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

/// Only what is changed: `waterMillEuPerTick=2,cableBuffer=16`.
impl fmt::Display for ServerConfig {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs = self.changes().map(|(key, value)| format!("{}={}", key.name, key.print(value)));
        let line = Vec::from_iter(pairs).join(",");
        f.write_str(if line.is_empty() { UNCHANGED } else { &line })
    }
}
