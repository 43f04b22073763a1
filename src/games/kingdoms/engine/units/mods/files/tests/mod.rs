mod archives;
mod bodies;
mod finding;
mod forms;
mod limits;
mod mutations;
mod texts;

use super::collection::ModFiles;
use super::error::BadMod;
use crate::games::kingdoms::engine::units::mods::figures::{ModFigures, UnitFile};

const UNIT: &str = "units/a.fbi";

fn upload(bytes: &[u8]) -> Result<ModFigures, BadMod> {
    let mut files = ModFiles::default();
    files.add_upload("upload", bytes)?;
    files.figures()
}

fn folder(contents: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Result<ModFigures, BadMod> {
    let mut files = ModFiles::default();
    for (path, bytes) in contents {
        files.add_file(path.as_ref(), bytes.as_ref())?;
    }
    files.figures()
}

/// The unit that `UNIT` holds.
fn only_unit(figures: Result<ModFigures, BadMod>) -> UnitFile {
    figures.unwrap().standard["a"].clone().unwrap()
}

fn unit(text: impl AsRef<[u8]>) -> UnitFile {
    only_unit(folder(&[(UNIT, text)]))
}

/// A unit's file, long enough for an HPI archive to compress it.
fn named(name: &str) -> Vec<u8> {
    format!("[UNITINFO]{{name={name};}}{}", " ".repeat(64)).into_bytes()
}

/// Overwrites a field of the first zip entry's record in the central directory.
fn with_entry_field(mut zip: Vec<u8>, offset: usize, value: &[u8]) -> Vec<u8> {
    let at = zip.windows(4).position(|it| it == b"PK\x01\x02").unwrap() + offset;
    zip[at..at + value.len()].copy_from_slice(value);
    zip
}
