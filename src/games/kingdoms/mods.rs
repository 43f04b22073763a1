//! Imports a mod, and keeps the catalogs of the mods in use.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use super::engine::Catalog;
use super::engine::mods::{BadMod, Changes, MAX_UPLOAD_BYTES, ModFigures, ModFiles};
use super::{json, report};
use crate::command::Context;
use crate::command::mods::{self, Imported, Mods};
use crate::param::ModChoice;
use crate::phrase::{Choice, Language};
use crate::report::Explained;
use crate::store::SavedMod;

/// The most units that the cached catalogs may hold together. The catalog that was used last stays
/// whatever its size.
const MAX_CACHED_UNITS: usize = 1_000;
/// The most mods whose descriptions are cached.
const MAX_DESCRIBED: usize = 500;

pub const MODS: Mods = Mods {
    max_bytes: MAX_UPLOAD_BYTES,
    wants: ModFiles::wants,
    import: |files, language| import(files, language).map_err(explain(language)),
    pack: |files, language| pack(files).map_err(explain(language)),
    describe,
};

/// Lists a mod's sides in one line. These lines have a cache of their own, because a server's mods
/// may not all fit in the cache of catalogs.
fn describe(saved: &SavedMod, cx: &Context) -> Option<String> {
    static SAID: Mutex<VecDeque<(SavedMod, Vec<String>)>> = Mutex::new(VecDeque::new());
    let said = || SAID.lock().unwrap_or_else(PoisonError::into_inner);
    let known = said().iter().find(|(own, _)| own == saved).map(|(_, lines)| lines.clone());
    let lines = known.or_else(|| {
        let catalog = catalog(saved, cx)?;
        let lines =
            Vec::from_iter(Language::ALL.iter().map(|&language| report::sides(language, &catalog)));
        let mut said = said();
        said.push_front((saved.clone(), lines.clone()));
        said.truncate(MAX_DESCRIBED);
        Some(lines)
    });
    lines?.into_iter().nth(cx.language as usize)
}

fn explain(language: Language) -> impl Fn(BadMod) -> Explained {
    move |why| report::bad_mod(language, &why)
}

fn collect(files: mods::ModFiles) -> Result<ModFiles, BadMod> {
    let mut collected = ModFiles::default();
    for file in files {
        let add = if file.is_upload { ModFiles::add_upload } else { ModFiles::add_file };
        add(&mut collected, &file.path, &file.bytes)?;
    }
    Ok(collected)
}

/// Makes the mod's catalog, with its changes to each balance. A mod that changes nothing playable
/// is refused.
fn checked(figures: &ModFigures) -> Result<(Catalog, [Changes; 2]), BadMod> {
    let (catalog, changes) = Catalog::new(figures, ModChoice::None)?;
    if changes.iter().any(Changes::is_playable) {
        Ok((catalog, changes))
    } else {
        Err(BadMod::Empty)
    }
}

fn import(files: mods::ModFiles, language: Language) -> Result<Imported, BadMod> {
    let files = collect(files)?;
    let figures = files.figures()?;
    let (catalog, mut changes) = checked(&figures)?;
    changes.iter_mut().for_each(|it| files.note_unused(it));
    drop(files);
    Ok(Imported {
        figures: serde_json::to_vec(&figures).or(Err(BadMod::Damaged(String::new())))?,
        summary: report::mod_summary(language, &catalog, &changes),
        json: json::mod_summary(&catalog, &changes),
    })
}

fn pack(files: mods::ModFiles) -> Result<Vec<u8>, BadMod> {
    let files = collect(files)?;
    checked(&files.figures()?)?;
    files.pack()
}

/// Returns the catalog that `choice` asks for. The error says why there is none, and may hold the
/// name of the mod that was probably meant.
pub fn chosen(
    choice: &ModChoice,
    cx: &Context,
) -> Result<Arc<Catalog>, (Explained, Option<String>)> {
    let Some(name) = choice.name() else {
        return Catalog::retail().map_err(|why| (report::bad_mod(cx.language, &why), None));
    };
    let is_pinned = matches!(choice, ModChoice::Pinned(..));
    let saved = cx.server.find_mod(choice).ok_or_else(|| mods::missing(name, is_pinned, cx))?;
    catalog(saved, cx).ok_or_else(|| (mods::unreadable(name, cx.language), None))
}

/// Returns a saved mod's catalog, from the cache if it is there, or `None` if the mod's figures
/// cannot be read.
pub fn catalog(saved: &SavedMod, cx: &Context) -> Option<Arc<Catalog>> {
    /// The most recently used catalog comes first.
    static CACHE: Mutex<VecDeque<(SavedMod, Arc<Catalog>)>> = Mutex::new(VecDeque::new());
    let cache = || CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    let cached =
        cache().iter().find(|(own, _)| own == saved).map(|(_, catalog)| Arc::clone(catalog));
    let catalog = cached.or_else(|| load(saved, cx))?;
    keep(&mut cache(), saved, &catalog);
    Some(catalog)
}

fn load(saved: &SavedMod, cx: &Context) -> Option<Arc<Catalog>> {
    let figures = serde_json::from_slice(&cx.read_mod.as_ref()?(saved)?).ok()?;
    Some(Arc::new(Catalog::new(&figures, saved.pinned()).ok()?.0))
}

/// Puts `catalog` first in the cache, and drops the least recently used ones that no longer fit.
fn keep(cache: &mut VecDeque<(SavedMod, Arc<Catalog>)>, saved: &SavedMod, catalog: &Arc<Catalog>) {
    let mut units = catalog.size();
    cache.retain(|(own, other)| {
        own != saved && {
            units += other.size();
            units <= MAX_CACHED_UNITS
        }
    });
    cache.push_front((saved.clone(), Arc::clone(catalog)));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::param::ModName;

    #[test]
    fn the_cache_keeps_the_latest_mods_within_its_bound() {
        let (mut cache, catalog) = (VecDeque::new(), Catalog::retail().unwrap());
        for name in "a b c d e f g h c".split(' ') {
            keep(&mut cache, &SavedMod::new(ModName::nearest(name), &[]), &catalog);
        }
        let names = String::from_iter(cache.iter().map(|(saved, _)| saved.name.as_str()));
        assert_eq!((names.as_str(), MAX_CACHED_UNITS / catalog.size()), ("chgfed", 6));
    }
}
