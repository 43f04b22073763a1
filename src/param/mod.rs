//! Options: each is declared once, and one parser reads its value wherever it was typed.

mod declaration;
mod mod_choice;
mod value;
mod values;

pub use declaration::{AnyParam, Param};
pub use mod_choice::{MOD, ModChoice, ModName};
pub use value::{BadValue, Kind, Value, decimal, whole};
pub(crate) use value::{choice_value, whole_value};
pub use values::{OptionMistake, Values};
