//! What an option allows, and what is wrong with one.

use super::figures::decimal;
use super::{Explained, Messages, grouped, say};
use crate::param::{AnyParam, BadValue, Kind, OptionMistake};
use crate::phrase::Language;

/// Writes an option's value for a reader: a choice by its label, and a number in the language's
/// format.
pub fn shown(language: Language, messages: &Messages, option: AnyParam, value: &str) -> String {
    match (*option.kind, value.parse()) {
        (Kind::Choice { family, .. }, _) => messages.named(language, family, value),
        (Kind::Name | Kind::Text, _) => messages
            .get(language, &format!("choice-{value}"), None)
            .unwrap_or_else(|| value.to_owned()),
        (Kind::Whole { .. }, Ok(number)) => grouped(language, number),
        (_, Ok(number)) => decimal(language, number, 6),
        _ => value.to_owned(),
    }
}

/// Says what an option allows, with the game's message `allowed-{id}` if there is one, and
/// otherwise with the general message for the option's kind.
pub fn allowed(language: Language, messages: &Messages, option: AnyParam) -> String {
    let (general, least, most, ids) = match *option.kind {
        Kind::Whole { least, most } => ("allowed-whole", least as f64, most as f64, &[][..]),
        Kind::Decimal { most } => ("allowed-decimal", 0.0, most, &[][..]),
        Kind::Seconds { most } => ("allowed-seconds", 0.0, most, &[][..]),
        Kind::Percent { most } => ("allowed-percent", 0.0, most, &[][..]),
        Kind::Choice { ids, .. } => ("allowed-one-of", 0.0, 0.0, ids),
        Kind::Flag | Kind::Text | Kind::Name => {
            ("allowed-one-of", 0.0, 0.0, &["true", "false"][..])
        }
    };
    // English lists the ids, which are English words already and are shorter than the labels.
    let typed = |&id: &&str| match (language, *option.kind) {
        (Language::Ukrainian, Kind::Choice { family, .. }) => messages.named(language, family, id),
        _ => id.to_owned(),
    };
    let args = fluent_bundle::FluentArgs::from_iter([
        ("option", messages.name(language, option.id)),
        ("least", grouped(language, least)),
        ("most", grouped(language, most)),
        ("values", Vec::from_iter(ids.iter().map(typed)).join(", ")),
    ]);
    let message = |key: &str| messages.get(language, key, Some(&args));
    message(&format!("allowed-{}", option.id)).or_else(|| message(general)).unwrap_or_default()
}

impl Explained {
    /// Explains a mistake in an option. `options` are all that the command has, which the hint
    /// lists after an unknown name.
    pub fn option(
        language: Language,
        messages: &Messages,
        mistake: OptionMistake,
        word: &str,
        options: &[AnyParam],
    ) -> Self {
        match mistake {
            OptionMistake::NotAnOption => {
                let ids =
                    Vec::from_iter(options.iter().map(|option| messages.name(language, option.id)))
                        .join(", ");
                Self::new(
                    say!(language, "mistake-not-an-option", word = word),
                    say!(language, "mistake-not-an-option-hint", options = format!("`{ids}`")),
                )
            }
            OptionMistake::Twice(option) => Self::new(
                say!(language, "mistake-option-twice", option = messages.name(language, option.id)),
                say!(language, "mistake-option-twice-hint"),
            ),
            OptionMistake::BadValue(_, BadValue::Count(count)) => {
                Self::count(language, count, word)
            }
            OptionMistake::BadValue(option, BadValue::NotAllowed) => Self::new(
                say!(language, "mistake-bad-option", word = word),
                allowed(language, messages, option),
            ),
        }
    }
}
