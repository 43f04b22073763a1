//! What to say about each mistake in a question about mills.

use crate::mill::{Fault, Grade, Layout, MAX_CHARS, Mill, OptionName, Target};
use crate::phrase::{Choice, Language};
use crate::report::{Explained, grouped, lookup, say};

/// `word` is what the mistake points at, quoted, and `options` are the command's.
pub fn explain(l: Language, fault: &Fault, word: &str, options: &[&str]) -> Explained {
    let signs = || say!(l, "mill-signs");
    let form = || say!(l, "mills-form");
    let maximums = |&grade: &Grade| {
        let maximums: Vec<_> = grade.maximums().map(|maximum| maximum.to_string()).collect();
        format!("{}: {}.", lookup(l, "wheel", grade), maximums.join(", "))
    };
    let (title, hint) = match *fault {
        Fault::TooLong(length) => {
            return Explained::too_long(l, length, MAX_CHARS, say!(l, "mills-fewer"));
        }
        Fault::Option(fault) => {
            return Explained::option(l, fault, word, &options.join(", "), |name| match name {
                OptionName::Wheel => say!(l, "allowed-wheel", values = Grade::ids()),
                OptionName::Cells => say!(l, "allowed-cells"),
            });
        }

        Fault::UnknownSign { row, column } => {
            (say!(l, "layout-sign", word = word, row = row, column = column), signs())
        }
        Fault::Ragged { row, length, expected } => (
            say!(l, "layout-ragged", row = row, length = length, expected = expected),
            say!(l, "layout-ragged-hint"),
        ),
        Fault::Size { width, height } => (
            say!(l, "layout-size", width = width, height = height),
            say!(l, "layout-size-hint", most = Layout::LARGEST),
        ),
        Fault::FlowInBuild { row, column } => {
            (say!(l, "layout-flow", row = row, column = column), say!(l, "layout-flow-hint"))
        }

        Fault::NoMills => (say!(l, "mills-none"), form()),
        Fault::TooManyMills => {
            (say!(l, "mills-too-many", most = Mill::MOST), say!(l, "mills-fewer"))
        }
        Fault::Coordinate(mill) => (say!(l, "mills-coordinate", mill = mill, word = word), form()),
        Fault::Facing(mill) => (say!(l, "mills-facing", mill = mill, word = word), form()),
        Fault::Extra(mill) => (say!(l, "mills-extra", mill = mill, word = word), form()),
        Fault::SamePlace(first, second) => (
            say!(l, "mills-same-place", first = first, second = second, word = word),
            say!(l, "mills-same-place-hint"),
        ),

        Fault::Durability => (say!(l, "durability-form", word = word), say!(l, "durability-hint")),
        Fault::NoSuchMaximum(ref grades) => (
            say!(l, "durability-maximum", word = word),
            grades.iter().map(maximums).collect::<Vec<_>>().join("\n"),
        ),
        Fault::WhichGrade(one, other) => (
            say!(l, "durability-which", word = word),
            say!(l, "durability-which-hint", one = one.id(), other = other.id()),
        ),
        Fault::AboveMaximum => {
            (say!(l, "durability-above", word = word), say!(l, "durability-hint"))
        }
        Fault::Broken => {
            (say!(l, "durability-broken", word = word), say!(l, "durability-broken-hint"))
        }

        Fault::Target => (
            say!(l, "fault-bad-option", word = word),
            say!(l, "allowed-target", most = grouped(l, Target::MAX)),
        ),
        Fault::Number(doubt) => return Explained::count(l, doubt, word),
    };
    Explained::new(title, hint)
}
