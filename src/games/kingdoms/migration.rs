//! Rewrites the builds that were saved before format 5 of the database.

use super::engine::{Catalog, Mistake, MistakeKind, Options};
use crate::store::ModFinder;

/// A saved `lodestone, barracks at 1:10` used to be read without its time, where a typed one gets
/// a question. Striking the time out keeps that meaning, and keeps the author's words too.
/// `None` for a build that needs no change.
pub fn upgrade_build(text: &str, find_mod: ModFinder) -> Option<String> {
    let mut catalog = Catalog::retail().ok()?;
    if let Some(choice) = catalog.mod_in(text)
        && let Some(name) = choice.name()
    {
        let figures = serde_json::from_slice(&find_mod(name)?).ok()?;
        catalog = Catalog::new(&figures, choice).ok()?.0.into();
    }
    match catalog.read(text, &Options::default()) {
        Err(Mistake { kind: MistakeKind::LooseTime, span, .. }) => {
            Some(format!("{}~~{}~~{}", &text[..span.start], span.of(text), &text[span.end..]))
        }
        _ => None,
    }
}
