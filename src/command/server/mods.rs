//! What a game with mods provides, and the replies about a server's mods.

use crate::command::context::Context;
use crate::param::{MOD, ModChoice, ModName, Value};
use crate::phrase::Language;
use crate::report::{Explained, Report, Section, quote, say};
use crate::store::{MAX_MODS, SavedMod};

#[derive(Clone, Copy)]
pub struct Mods {
    /// The size of the largest upload.
    pub max_bytes: usize,
    /// Whether a file in a mod's folder is worth reading.
    pub wants: fn(&str) -> bool,
    pub import: fn(ModFiles, Language) -> Result<Imported, Explained>,
    /// Packs the files into a small upload that imports as the same mod.
    pub pack: fn(ModFiles, Language) -> Result<Vec<u8>, Explained>,
    /// Describes a stored mod in one line, or returns `None` if it cannot be read.
    pub describe: fn(&SavedMod, &Context) -> Option<String>,
}

/// A mod's files. They are read one by one, so that only one is in memory at a time.
pub type ModFiles<'a> = &'a mut dyn Iterator<Item = ModFile>;

pub struct ModFile {
    pub path: String,
    pub bytes: Vec<u8>,
    /// Whether this is a whole upload. If not, it is one file of a mod's folder, and its path says
    /// what it holds.
    pub is_upload: bool,
}

pub struct Imported {
    /// The mod's figures, which are all that is stored of its files.
    pub figures: Vec<u8>,
    /// A report of what the mod changes. It has no title.
    pub summary: Report,
    pub json: serde_json::Value,
}

/// Checks that `typed` is a valid name for a mod, and that the server has room for the mod.
pub fn new_name(typed: &str, cx: &Context) -> Result<ModName, Box<Report>> {
    let bad_name =
        || Report::brief(say!(cx.language, "mods-bad-name", most = ModName::LONGEST), []);
    let name = ModName::new(typed).ok_or_else(bad_name)?;
    if cx.server.has_room_for(&name) { Ok(name) } else { Err(full(cx.language).into()) }
}

pub fn full(language: Language) -> Report {
    Report::brief(say!(language, "mods-full", most = MAX_MODS), [say!(language, "mods-full-hint")])
}

pub fn refused(language: Language, why: Explained) -> Report {
    Report::brief(why.title, why.hint.into_iter().chain([say!(language, "mods-unchanged")]))
}

pub fn added(
    language: Language,
    new: &SavedMod,
    replaced: Option<&SavedMod>,
    summary: Report,
) -> Report {
    let (name, quoted) = (new.name.as_str(), quote(new.name.as_str()));
    let (title, note) = match replaced {
        None => (say!(language, "mods-added", name = quoted), None),
        Some(old) if old == new => (say!(language, "mods-same", name = quoted), None),
        Some(_) => (
            say!(language, "mods-replaced", name = quoted),
            Some(say!(language, "mods-replaced-hint")),
        ),
    };
    let how = [say!(language, "mods-how", name = name)].into_iter().chain(note);
    Report { title, ..summary }.and(Section::text(how))
}

pub fn removed(language: Language, name: &ModName, was_default: bool) -> Report {
    let title = say!(language, "mods-removed", name = quote(name.as_str()));
    Report::brief(title, was_default.then(|| say!(language, "mods-no-default")))
}

pub fn list(mods: Mods, cx: &Context) -> Report {
    let default = cx.defaults().get(&MOD).and_then(|it| cx.server.find_mod(&it));
    let line = |saved: &SavedMod| {
        let mut name = quote(&saved.pinned().print());
        if Some(saved) == default {
            name = say!(cx.language, "from-server", value = name);
        }
        let about = (mods.describe)(saved, cx)
            .unwrap_or_else(|| unreadable(&saved.name, cx.language).title);
        format!("{name} · {about}")
    };
    let how = match cx.server.mods.first() {
        None => say!(cx.language, "mods-none"),
        Some(first) => say!(cx.language, "mods-how", name = first.name.as_str()),
    };
    let title = say!(cx.language, "mods-title", count = cx.server.mods.len(), most = MAX_MODS);
    Report::new(title, [Section::text(cx.server.mods.iter().map(line)), Section::text([how])])
}

/// Returns the names of the server's mods that contain `typed`.
pub fn names(typed: &str, cx: &Context) -> Vec<String> {
    let typed = ModName::new(typed);
    let names = cx.server.mods.iter().map(|saved| saved.name.as_str().to_owned());
    names.filter(|name| typed.as_ref().is_none_or(|part| name.contains(part.as_str()))).collect()
}

/// Explains that the server lacks a mod, or the pinned version of it. Also returns the name that
/// was probably meant, if there is one.
pub fn missing(name: &ModName, is_pinned: bool, cx: &Context) -> (Explained, Option<String>) {
    let (language, quoted) = (cx.language, quote(name.as_str()));
    if is_pinned && cx.server.find_mod(&ModChoice::Named(name.clone())).is_some() {
        let title = say!(language, "mods-version-gone", name = quoted);
        let likely = Some(name.as_str().to_owned());
        return (Explained::new(title, say!(language, "mods-version-gone-hint")), likely);
    }
    let hint = match &Vec::from_iter(names("", cx).iter().map(|it| quote(it)))[..] {
        [] => say!(language, "mods-none"),
        known => say!(language, "mods-known", names = known.join(", ")),
    };
    if is_pinned {
        return (Explained::new(say!(language, "mods-version-gone", name = quoted), hint), None);
    }
    let likely = names(name.as_str(), cx).into_iter().next();
    (Explained::new(say!(language, "mods-unknown", name = quoted), hint), likely)
}

pub fn unreadable(name: &ModName, language: Language) -> Explained {
    let title = say!(language, "mods-unreadable", name = quote(name.as_str()));
    Explained::new(title, say!(language, "mods-unreadable-hint"))
}
