mod language;
mod properties;
mod ticks;

use std::sync::LazyLock;

use super::*;

pub use properties::builds;

pub static CATALOG: LazyLock<Catalog> = LazyLock::new(Catalog::embedded);

pub fn read(text: &str) -> Result<(Game<'static>, Build), Mistake> {
    let reading = CATALOG.read(text, Options::default(), Options::default())?;
    Ok((Game::new(&CATALOG, reading.setup), reading.read))
}

pub fn plan(text: &str) -> Plan {
    let (game, build) = read(text).unwrap_or_else(|mistake| panic!("{text}: {mistake:?}"));
    Plan::new(game, build).unwrap()
}
