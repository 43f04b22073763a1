//! What an option can hold.

use crate::phrase::{CountMistake, Language, Number};

/// All that a front end needs to offer an option and to say what it allows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Text,
    /// A name from a list that can change, such as a server's mods. Autocomplete offers the list.
    Name,
    Flag,
    Whole {
        least: u64,
        most: u64,
    },
    Decimal {
        most: f64,
    },
    Seconds {
        most: f64,
    },
    Percent {
        most: f64,
    },
    /// The messages `{family}-{id}` name the choices.
    Choice {
        family: &'static str,
        ids: &'static [&'static str],
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadValue {
    NotAllowed,
    Count(CountMistake),
}

pub trait Value: Sized {
    const KIND: Kind;

    fn parse(text: &str) -> Result<Self, BadValue>;

    /// Writes the value as replay lines and the database hold it. [`Self::parse`] reads it back.
    fn print(&self) -> String;
}

/// Parses a whole number and passes it to `new`, which may refuse it.
pub fn whole<T>(text: &str, new: impl FnOnce(u64) -> Option<T>) -> Result<T, BadValue> {
    let number = Number::parse(text).ok_or(BadValue::NotAllowed)?;
    new(number.whole().map_err(BadValue::Count)?).ok_or(BadValue::NotAllowed)
}

/// Parses a number with a dot or a comma as its decimal point, and passes it to `new`, which may
/// refuse it.
pub fn decimal<T>(text: &str, new: impl FnOnce(f64) -> Option<T>) -> Result<T, BadValue> {
    Number::parse(text).and_then(|number| new(number.decimal()?)).ok_or(BadValue::NotAllowed)
}

/// Implements [`Value`] for a `Choice`. `alias` gives the id that another word stands for.
macro_rules! choice_value {
    ($choice:ty, $family:literal, $alias:expr) => {
        impl $crate::param::Value for $choice {
            const KIND: $crate::param::Kind = $crate::param::Kind::Choice {
                family: $family,
                ids: <Self as $crate::phrase::Choice>::IDS,
            };

            fn parse(text: &str) -> Result<Self, $crate::param::BadValue> {
                let id = $alias(text).unwrap_or(text);
                $crate::phrase::Choice::from_id(id).ok_or($crate::param::BadValue::NotAllowed)
            }

            fn print(&self) -> String {
                $crate::phrase::Choice::id(*self).to_owned()
            }
        }
    };
}
pub(crate) use choice_value;

/// Implements [`Value`] for a whole number from `least` up, whose type has `new`, `get` and `MAX`.
macro_rules! whole_value {
    ($number:ty, $least:literal) => {
        impl $crate::param::Value for $number {
            const KIND: $crate::param::Kind =
                $crate::param::Kind::Whole { least: $least, most: Self::MAX.get() as u64 };

            fn parse(text: &str) -> Result<Self, $crate::param::BadValue> {
                $crate::param::whole(text, Self::new)
            }

            fn print(&self) -> String {
                self.get().to_string()
            }
        }
    };
}
pub(crate) use whole_value;

choice_value!(Language, "choice", |_| None);

impl Value for bool {
    const KIND: Kind = Kind::Flag;

    fn parse(text: &str) -> Result<Self, BadValue> {
        text.to_lowercase().parse().or(Err(BadValue::NotAllowed))
    }

    fn print(&self) -> String {
        self.to_string()
    }
}

impl Value for u64 {
    const KIND: Kind = Kind::Whole { least: 0, most: Self::MAX };

    fn parse(text: &str) -> Result<Self, BadValue> {
        text.parse().or(Err(BadValue::NotAllowed))
    }

    fn print(&self) -> String {
        self.to_string()
    }
}
