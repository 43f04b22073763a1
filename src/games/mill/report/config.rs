//! What a server's config changes, or why it was refused.

use super::whole;
use crate::games::mill::engine::{Allowed, ConfigMistake, Ignored, Key, ServerConfig};
use crate::games::mill::words::say;
use crate::phrase::Language;
use crate::report::figures::decimal;
use crate::report::{Explained, Report, Section, quote};

pub fn saved(language: Language, config: &ServerConfig) -> Report {
    let line = |(key, value): (Key, f64)| {
        format!("`{}` {} → {}", key.name, key.print(key.default), key.print(value))
    };
    let title = match config.changes().count() {
        0 => say!(language, "config-same"),
        count => say!(language, "config-saved", count = count),
    };
    let how = Section::text([say!(language, "config-how")]);
    Report::new(title, [Section::text(config.changes().map(line)), how])
}

pub fn ignored(language: Language, entry: &Ignored) -> String {
    match entry {
        Ignored::TooLow(key) => say!(language, "config-too-low", key = key.name),
        Ignored::Misplaced(key, typed) => {
            let place = key
                .section()
                .map_or(key.name.to_owned(), |section| format!("{section}.{}", key.name));
            say!(language, "config-misplaced", key = quote(typed), place = place)
        }
    }
}

pub fn explain_file(language: Language, mistake: &ConfigMistake) -> Explained {
    let (title, hint) = match mistake {
        &ConfigMistake::NotJson { line, column } => (
            say!(language, "config-not-json", line = line, column = column),
            say!(language, "config-where"),
        ),
        ConfigMistake::NoKeys => (say!(language, "config-no-keys"), say!(language, "config-where")),
        ConfigMistake::BadValue(key, value) => (
            say!(language, "settings-bad", setting = key.name, value = quote(value)),
            allowed(language, key.allowed),
        ),
        ConfigMistake::Quoted(name) => (
            say!(language, "config-quoted", key = quote(name)),
            say!(language, "config-quoted-hint"),
        ),
    };
    Explained::new(title, hint)
}

fn allowed(language: Language, allowed: Allowed) -> String {
    let number = |[least, most]: [f64; 2]| {
        say!(
            language,
            "config-number",
            least = decimal(language, least, 3),
            most = whole(language, most as u64)
        )
    };
    match allowed {
        Allowed::Whole { least, most } => {
            say!(language, "config-whole", least = least, most = whole(language, most.into()))
        }
        Allowed::Factor => number(Allowed::FACTORS),
        Allowed::Share => number([0.0, 1.0]),
        Allowed::Flag => say!(language, "config-flag"),
    }
}
