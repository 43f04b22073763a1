//! Mods from the disk: `--mod`, `mod check` and `mod pack`.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result};
use walkdir::WalkDir;

use crate::command::mods::{Imported, ModFile, ModFiles, Mods};
use crate::param::{ModName, Value};
use crate::phrase::Language;
use crate::report::{Explained, Report, quote, say};
use crate::store::SavedMod;

/// The most that is read of one file of an installed mod. The game's own limit on an archive is no
/// higher.
const MAX_FILE_BYTES: usize = 128 << 20;

/// The outer error is a failure to read or write a file. The inner one is a fault in the mod.
type Outcome<T> = Result<Result<T, Explained>>;

/// Reads the files at `paths` as one mod, which is named after the first path.
pub fn import(mods: Mods, paths: &[PathBuf], language: Language) -> Outcome<(SavedMod, Imported)> {
    let imported = with_files(mods, paths, false, |files| (mods.import)(files, language))?;
    let path = paths.first().map(std::path::absolute).transpose()?.unwrap_or_default();
    let name = if path.is_dir() { path.file_name() } else { path.file_stem() };
    let name = ModName::nearest(&name.unwrap_or_default().to_string_lossy());
    Ok(imported.map(|Imported { figures, summary, mut json }| {
        let saved = SavedMod::new(name, &figures);
        json["mod"] = saved.pinned().print().into();
        let title = say!(language, "mods-checked", name = quote(&saved.pinned().print()));
        (saved, Imported { figures, summary: Report { title, ..summary }, json })
    }))
}

/// Packs a mod into a zip at `out`, and returns what to print. It never overwrites a file, which
/// could be the mod itself.
pub fn pack(mods: Mods, paths: &[PathBuf], out: &Path, language: Language) -> Outcome<String> {
    let packed = match with_files(mods, paths, true, |files| (mods.pack)(files, language))? {
        Ok(packed) => packed,
        Err(why) => return Ok(Err(why)),
    };
    let written = File::create_new(out).and_then(|mut file| file.write_all(&packed));
    written.with_context(|| format!("cannot write {}", out.display()))?;
    let (file, size) = (out.display().to_string(), packed.len().div_ceil(1024));
    Ok(Ok(say!(language, "mods-packed", file = file, size = size) + "\n"))
}

/// Hands `work` the files under `paths`, each of which is read when `work` asks for it.
///
/// A file that is named directly is treated as an upload, with an upload's size limit. With
/// `takes_large`, an archive above that limit is read as a file of an installed mod instead.
fn with_files<T>(
    mods: Mods,
    paths: &[PathBuf],
    takes_large: bool,
    work: impl FnOnce(ModFiles) -> T,
) -> Result<T> {
    let read = |entry: walkdir::Result<walkdir::DirEntry>| {
        let entry = entry?;
        let path = entry.path().to_string_lossy().into_owned();
        let is_large = || entry.metadata().is_ok_and(|file| file.len() > mods.max_bytes as u64);
        let is_upload = entry.depth() == 0 && !(takes_large && (mods.wants)(&path) && is_large());
        if !entry.file_type().is_file() {
            return Ok(None);
        } else if !is_upload && !(mods.wants)(&path) {
            return Ok(Some(ModFile { path, bytes: Vec::new(), is_upload }));
        }
        let (mut bytes, most) =
            (Vec::new(), if is_upload { mods.max_bytes } else { MAX_FILE_BYTES });
        let read = File::open(entry.path())
            .and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes));
        read.with_context(|| format!("cannot read {path}"))?;
        anyhow::Ok(Some(ModFile { path, bytes, is_upload }))
    };
    let mut failure = Ok(());
    let entries =
        paths.iter().flat_map(|path| WalkDir::new(path).follow_links(true).sort_by_file_name());
    let files = entries.map(read).map_while(|file| file.map_err(|error| failure = Err(error)).ok());
    let outcome = work(&mut files.flatten());
    failure.map(|()| outcome).context("cannot read the mod")
}
