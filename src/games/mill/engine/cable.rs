//! The kinds of cable.

use crate::phrase::choices;

/// From the cheapest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cable {
    Tin,
    Copper,
    Gold,
    Electrum,
}

choices!(Cable { Tin => "tin", Copper => "copper", Gold => "gold", Electrum => "electrum" });
