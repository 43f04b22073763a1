//! What to say about each mistake in a question about mills.

use super::why::symptom;
use crate::games::mill::engine::{
    Grade, Item, Layout, MAX_CHARS, Mill, MistakeKind, ServerConfig, Symptom, Target,
};
use crate::games::mill::words::{MESSAGES, say};
use crate::phrase::{Choice, Language};
use crate::report::{Explained, grouped};

const MAX_MAXIMUMS: usize = 10;

/// `word` is what the mistake points at, quoted.
pub fn explain(l: Language, config: &ServerConfig, kind: &MistakeKind, word: &str) -> Explained {
    let signs = || say!(l, "mill-signs");
    let form = || say!(l, "mills-form");
    let maximums = |&grade: &Grade| {
        let mut maximums = config.maximums(grade).map(|maximum| maximum.to_string());
        let shown = Vec::from_iter(maximums.by_ref().take(MAX_MAXIMUMS)).join(", ");
        let end = if maximums.next().is_some() { ", …" } else { "." };
        format!("{}: {shown}{end}", MESSAGES.choice(l, "wheel", grade))
    };
    let symptoms = |symptoms: &[Symptom]| {
        Vec::from_iter(symptoms.iter().map(|&it| format!("`{}`", symptom(l, it)))).join(", ")
    };
    let (title, hint) = match *kind {
        MistakeKind::TooLong(length) => {
            return Explained::too_long(l, length, MAX_CHARS, say!(l, "mills-fewer"));
        }
        MistakeKind::TooLongUnfolded => (
            say!(l, "mistake-too-long-unfolded", word = word),
            say!(l, "mistake-too-long-unfolded-hint"),
        ),

        MistakeKind::UnknownSign { row, column } => {
            (say!(l, "layout-sign", word = word, row = row, column = column), signs())
        }
        MistakeKind::Ragged { row, length, expected } => (
            say!(l, "layout-ragged", row = row, length = length, expected = expected),
            say!(l, "layout-ragged-hint"),
        ),
        MistakeKind::Size { width, height } => (
            say!(l, "layout-size", width = width, height = height),
            say!(l, "layout-size-hint", most = Layout::LARGEST),
        ),
        MistakeKind::FlowInBuild { row, column } => {
            (say!(l, "layout-flow", row = row, column = column), say!(l, "layout-flow-hint"))
        }

        MistakeKind::NoMills => (say!(l, "mills-none"), form()),
        MistakeKind::TooManyMills => {
            (say!(l, "mills-too-many", most = Mill::MAX), say!(l, "mills-fewer"))
        }
        MistakeKind::Coordinate(mill) => {
            (say!(l, "mills-coordinate", mill = mill, word = word), form())
        }
        MistakeKind::Facing(mill) => (say!(l, "mills-facing", mill = mill, word = word), form()),
        MistakeKind::Extra(mill) => (say!(l, "mills-extra", mill = mill, word = word), form()),
        MistakeKind::SamePlace(first, second) => (
            say!(l, "mills-same-place", first = first, second = second, word = word),
            say!(l, "mills-same-place-hint"),
        ),

        MistakeKind::Durability => {
            (say!(l, "durability-form", word = word), say!(l, "durability-hint"))
        }
        MistakeKind::NoSuchMaximum(ref grades) => (
            say!(l, "durability-maximum", word = word),
            Vec::from_iter(grades.iter().map(maximums).chain([say!(l, "durability-config")]))
                .join("\n"),
        ),
        MistakeKind::WhichGrade(one, other) => (
            say!(l, "durability-which", word = word),
            say!(l, "durability-which-hint", one = one.id(), other = other.id()),
        ),
        MistakeKind::AboveMaximum => {
            (say!(l, "durability-above", word = word), say!(l, "durability-hint"))
        }
        MistakeKind::Broken => {
            (say!(l, "durability-broken", word = word), say!(l, "durability-broken-hint"))
        }
        MistakeKind::NoOutput(grade) => (
            say!(l, "config-no-output", wheel = MESSAGES.choice(l, "wheel", grade)),
            say!(l, "config-no-output-hint"),
        ),

        MistakeKind::NarrowCable(cable) => (
            say!(
                l,
                "farm-narrow",
                cable = MESSAGES.choice(l, "item", Item::from(cable)),
                most = config.carries(cable)
            ),
            say!(l, "farm-narrow-hint"),
        ),
        MistakeKind::Target => (
            say!(l, "mistake-bad-option", word = word),
            say!(l, "allowed-target", most = grouped(l, Target::MAX)),
        ),
        MistakeKind::Period => {
            (say!(l, "target-period", word = word), say!(l, "target-period-hint"))
        }
        MistakeKind::Number(mistake) => return Explained::count(l, mistake, word),

        MistakeKind::UnknownSymptom => (
            say!(l, "why-unknown", word = word),
            say!(l, "why-unknown-hint", symptoms = symptoms(Symptom::ALL)),
        ),
        MistakeKind::Symptoms(ref several) => (
            say!(l, "why-several", word = word),
            say!(l, "why-several-hint", symptoms = symptoms(several)),
        ),
        MistakeKind::UnknownItem => {
            let items = Item::ALL.iter().map(|&it| MESSAGES.choice(l, "item", it));
            (
                say!(l, "craft-unknown", word = word),
                say!(l, "craft-unknown-hint", items = Vec::from_iter(items).join(", ")),
            )
        }
    };
    Explained::new(title, hint)
}
