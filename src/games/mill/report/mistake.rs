//! What to say about each mistake in a question about mills.

use super::why::symptom;
use crate::games::mill::engine::{
    Grade, Item, Layout, MAX_CHARS, Mill, MistakeKind, ServerConfig, Symptom, Target,
};
use crate::games::mill::words::{MESSAGES, say};
use crate::phrase::{Choice, Language};
use crate::report::{Explained, grouped};

/// The most maximum durabilities that a hint lists for one grade.
const MAX_MAXIMUMS: usize = 10;

/// Words a mistake and its hint. `word` is the text that the mistake points at, already quoted.
pub fn explain(
    language: Language,
    config: &ServerConfig,
    kind: &MistakeKind,
    word: &str,
) -> Explained {
    let signs = || say!(language, "mill-signs");
    let form = || say!(language, "mills-form");
    let maximums = |&grade: &Grade| {
        let mut maximums = config.maximums(grade).map(|maximum| maximum.to_string());
        let shown = Vec::from_iter(maximums.by_ref().take(MAX_MAXIMUMS)).join(", ");
        let end = if maximums.next().is_some() { ", …" } else { "." };
        format!("{}: {shown}{end}", MESSAGES.choice(language, "wheel", grade))
    };
    let symptoms = |symptoms: &[Symptom]| {
        Vec::from_iter(symptoms.iter().map(|&one| format!("`{}`", symptom(language, one))))
            .join(", ")
    };
    let (title, hint) = match *kind {
        MistakeKind::TooLong(length) => {
            return Explained::too_long(language, length, MAX_CHARS, say!(language, "mills-fewer"));
        }
        MistakeKind::TooLongUnfolded => (
            say!(language, "mistake-too-long-unfolded", word = word),
            say!(language, "mistake-too-long-unfolded-hint"),
        ),

        MistakeKind::UnknownSign { row, column } => {
            (say!(language, "layout-sign", word = word, row = row, column = column), signs())
        }
        MistakeKind::Ragged { row, length, expected } => (
            say!(language, "layout-ragged", row = row, length = length, expected = expected),
            say!(language, "layout-ragged-hint"),
        ),
        MistakeKind::Size { width, height } => (
            say!(language, "layout-size", width = width, height = height),
            say!(language, "layout-size-hint", most = Layout::LARGEST),
        ),
        MistakeKind::FlowInBuild { row, column } => (
            say!(language, "layout-flow", row = row, column = column),
            say!(language, "layout-flow-hint"),
        ),

        MistakeKind::NoMills => (say!(language, "mills-none"), form()),
        MistakeKind::TooManyMills => {
            (say!(language, "mills-too-many", most = Mill::MAX), say!(language, "mills-fewer"))
        }
        MistakeKind::Coordinate(mill) => {
            (say!(language, "mills-coordinate", mill = mill, word = word), form())
        }
        MistakeKind::Facing(mill) => {
            (say!(language, "mills-facing", mill = mill, word = word), form())
        }
        MistakeKind::Extra(mill) => {
            (say!(language, "mills-extra", mill = mill, word = word), form())
        }
        MistakeKind::SamePlace(first, second) => (
            say!(language, "mills-same-place", first = first, second = second, word = word),
            say!(language, "mills-same-place-hint"),
        ),

        MistakeKind::Durability => {
            (say!(language, "durability-form", word = word), say!(language, "durability-hint"))
        }
        MistakeKind::NoSuchMaximum(ref grades) => (
            say!(language, "durability-maximum", word = word),
            Vec::from_iter(
                grades.iter().map(maximums).chain([say!(language, "durability-config")]),
            )
            .join("\n"),
        ),
        MistakeKind::WhichGrade(one, other) => (
            say!(language, "durability-which", word = word),
            say!(language, "durability-which-hint", one = one.id(), other = other.id()),
        ),
        MistakeKind::AboveMaximum => {
            (say!(language, "durability-above", word = word), say!(language, "durability-hint"))
        }
        MistakeKind::Broken => (
            say!(language, "durability-broken", word = word),
            say!(language, "durability-broken-hint"),
        ),
        MistakeKind::NoOutput(grade) => (
            say!(language, "config-no-output", wheel = MESSAGES.choice(language, "wheel", grade)),
            say!(language, "config-no-output-hint"),
        ),

        MistakeKind::NarrowCable(cable) => (
            say!(
                language,
                "farm-narrow",
                cable = MESSAGES.choice(language, "item", Item::from(cable)),
                most = config.carries(cable)
            ),
            say!(language, "farm-narrow-hint"),
        ),
        MistakeKind::Target => (
            say!(language, "mistake-bad-option", word = word),
            say!(language, "allowed-target", most = grouped(language, Target::MAX)),
        ),
        MistakeKind::Period => {
            (say!(language, "target-period", word = word), say!(language, "target-period-hint"))
        }
        MistakeKind::Number(mistake) => return Explained::count(language, mistake, word),

        MistakeKind::UnknownSymptom => (
            say!(language, "why-unknown", word = word),
            say!(language, "why-unknown-hint", symptoms = symptoms(Symptom::ALL)),
        ),
        MistakeKind::Symptoms(ref several) => (
            say!(language, "why-several", word = word),
            say!(language, "why-several-hint", symptoms = symptoms(several)),
        ),
        MistakeKind::UnknownItem => {
            let items = Item::ALL.iter().map(|&item| MESSAGES.choice(language, "item", item));
            (
                say!(language, "craft-unknown", word = word),
                say!(language, "craft-unknown-hint", items = Vec::from_iter(items).join(", ")),
            )
        }
    };
    Explained::new(title, hint)
}
