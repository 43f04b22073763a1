//! The options of the mill commands: `wheel:advanced cells:3`.

use super::{Fault, Mistake, WetCells, Wheel, sites};
use crate::phrase::{Number, Pairs, choices};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionName {
    Wheel,
    Cells,
}

choices!(OptionName { Wheel => "wheel", Cells => "cells" });

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub wheel: Option<Wheel>,
    pub cells: WetCells,
}

impl Options {
    /// `ids` are the options that the command has. One that `needs_power` takes no idle mill.
    pub fn read(text: &str, ids: &[&str], needs_power: bool) -> Result<Self, Mistake> {
        let wheel =
            |value: &str| sites::wheel(value).filter(|&it| !needs_power || it != Wheel::None);
        let cells = |value: &str| {
            WetCells::new(Number::parse(value)?.whole().ok()?).filter(|&it| it > WetCells::NONE)
        };
        let options = Pairs::read(text, ids).and_then(|pairs| {
            Ok(Self {
                wheel: pairs.get(OptionName::Wheel, wheel)?,
                cells: pairs.get(OptionName::Cells, cells)?.unwrap_or(WetCells::ALL),
            })
        });
        options.map_err(|mistake| mistake.map(Fault::Option))
    }
}
