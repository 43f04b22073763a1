//! Refusals and warnings for a manager who changes the game's settings.

use super::engine::{Balance, Catalog, MANA, Player, SIDE, SIDES};
use super::mods::{catalog, chosen};
use super::words::say;
use crate::command::Context;
use crate::param::{MOD, Values};
use crate::phrase::Choice;
use crate::report::{Explained, grouped, quote};

/// Says why new defaults cannot be used. A mod must be one of the server's, and a side must belong
/// to the game or to one of those mods.
pub fn refuse(changes: &Values, cx: &Context) -> Option<Explained> {
    if let Some(Err((why, _))) = changes.get(&MOD).map(|choice| chosen(&choice, cx)) {
        return Some(why);
    }
    let side = changes.get(&SIDE).filter(|side| !SIDES.contains(&side.as_str()))?;
    let has_side = |catalog: &Catalog| {
        Balance::ALL.iter().any(|&balance| catalog.roster(balance).side(&side).is_some())
    };
    let mut catalogs = cx.server.mods.iter().filter_map(|saved| catalog(saved, cx));
    (!catalogs.any(|catalog| has_side(&catalog))).then(|| {
        let title =
            say!(cx.language, "settings-bad", setting = SIDE.any.id, value = quote(side.as_str()));
        Explained::new(title, say!(cx.language, "allowed-side"))
    })
}

/// Warns if the default starting mana is more than the monarch can hold.
pub fn warning(cx: &Context) -> Option<String> {
    let defaults = cx.defaults();
    let mana = defaults.get(&MANA)?;
    let catalog = chosen(&defaults.get(&MOD).unwrap_or_default(), cx).ok()?;
    let player = Player::new(&catalog, catalog.setup(&Values::default(), &defaults).ok()?);
    let capacity = grouped(cx.language, player.full_pool().get().into());
    (mana > player.full_pool())
        .then(|| say!(cx.language, "settings-over-capacity", capacity = capacity))
}
