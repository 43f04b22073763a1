//! Rewrites the builds that were saved before format 5 of the database.

use super::engine::{Catalog, Mistake, MistakeKind, Options};
use crate::store::ModFinder;

/// Strikes out a time that belongs to no step, as in `lodestone, barracks at 1:10`. Builds saved
/// before format 5 were read without such a time, but the reader refuses it as ambiguous. Wrapping
/// it in `~~` keeps both the saved meaning and the author's words. Returns `None` for a build that
/// needs no change.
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
