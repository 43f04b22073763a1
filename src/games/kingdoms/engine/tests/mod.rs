mod advice;
mod language;
mod mods;
mod openings;
mod properties;
mod race;
mod ticks;

use super::*;
use crate::param::Values;

pub use properties::builds;

pub fn read(text: &str) -> Result<(Player<'static>, Build), Mistake> {
    let reading = CATALOG.read(text, &Options::default())?;
    Ok((Player::new(&CATALOG, reading.setup), reading.read))
}

pub fn plan(text: &str) -> Plan {
    let (player, build) = read(text).unwrap_or_else(|mistake| panic!("{text}: {mistake:?}"));
    Plan::new(player, build).unwrap()
}
