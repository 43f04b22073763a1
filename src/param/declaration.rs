//! The declaration of an option.

use std::marker::PhantomData;

use super::value::{BadValue, Kind, Value};

/// An option whose values are a `T`.
pub struct Param<T> {
    pub any: AnyParam,
    value: PhantomData<fn() -> T>,
}

/// An option of any type, as the table of commands lists it.
#[derive(Clone, Copy, Debug)]
pub struct AnyParam {
    pub id: &'static str,
    pub kind: &'static Kind,
    /// Prints the game's own value. It is set only for a setting, which is an option that servers
    /// and the operator may give a default.
    pub default: Option<fn() -> String>,
    /// Whether a replay line that leaves this setting out means the game's own value.
    pub is_implied: bool,
    /// Parses a value and prints it again.
    pub(super) tidy: fn(&str) -> Result<String, BadValue>,
}

impl<T: Value> Param<T> {
    pub const fn new(id: &'static str) -> Self {
        let tidy = |text: &str| T::parse(text).map(|value| value.print());
        Self {
            any: AnyParam { id, kind: &T::KIND, default: None, is_implied: false, tidy },
            value: PhantomData,
        }
    }

    /// Declares an option that is also a setting. The game's own value is `T::default()`.
    pub const fn setting(id: &'static str) -> Self
    where
        T: Default,
    {
        let mut param = Self::new(id);
        param.any.default = Some(|| T::default().print());
        param.any.is_implied = true;
        param
    }

    /// Declares a setting that has no default value. While it is unset, the game decides case by
    /// case.
    pub const fn optional_setting(id: &'static str) -> Self {
        let mut param = Self::new(id);
        param.any.default = Some(String::new);
        param.any.is_implied = true;
        param
    }

    /// Declares a setting that only some requests need. It is not implied, so a replay line names
    /// it whenever it affects the answer.
    pub const fn occasional_setting(id: &'static str) -> Self
    where
        T: Default,
    {
        let mut param = Self::setting(id);
        param.any.is_implied = false;
        param
    }
}

impl PartialEq for AnyParam {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}
