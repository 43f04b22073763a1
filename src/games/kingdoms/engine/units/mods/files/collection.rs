//! The texts of a mod, gathered from its folders and archives.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::archives::{Excerpt, hpi, zip};
use super::copies::{Copies, Origin, Version};
use super::error::BadMod;
use super::limits::{Limit, MAX_FILE_NAME_CHARS, Totals, cut};
use super::path::{Text, Wanted, file_name, is_left_out, shown};
use super::texts::{Menus, side, unit};
use crate::games::kingdoms::engine::units::mods::changes::{Changes, Remark};
use crate::games::kingdoms::engine::units::mods::figures::ModFigures;

/// Collects the files of a mod. The order in which they are added never matters. After an error it
/// may hold part of a file, so it must not be used further.
#[derive(Default)]
pub struct ModFiles {
    texts: BTreeMap<Text, Copies>,
    /// The paths of files that may be meant as part of the mod, but that the game would not read.
    left_out: BTreeSet<String>,
    has_first_annihilation: bool,
    totals: Totals,
}

impl ModFiles {
    /// Whether a file in a folder is worth reading.
    pub fn wants(path: &str) -> bool {
        !matches!(Wanted::at(path), Ok(None))
    }

    /// Adds one file of a folder. For a file that is not [wanted](Self::wants), `bytes` may be
    /// empty.
    pub fn add_file(&mut self, path: &str, bytes: &[u8]) -> Result<(), BadMod> {
        let Some(wanted) = Wanted::at(path)? else {
            self.left_out.extend(is_left_out(path).then(|| shown(path)));
            return Ok(());
        };
        self.totals.add(Limit::Entries, 1)?;
        match wanted {
            Wanted::Text(text) => {
                self.totals.add_text(bytes.len())?;
                self.add_loose(text, path, bytes.to_vec());
                Ok(())
            }
            Wanted::Archive => self.add_whole_hpi(path, bytes),
        }
    }

    /// Takes a zip or an HPI archive, told apart by their first bytes, or a `.side.txt`.
    pub fn add_upload(&mut self, name: &str, bytes: &[u8]) -> Result<(), BadMod> {
        self.totals.add(Limit::Upload, bytes.len())?;
        match bytes {
            _ if file_name(name).ends_with(".side.txt") => self.add_file(name, bytes),
            _ if bytes.starts_with(zip::MAGIC) => self.add_zip(name, bytes),
            _ if bytes.starts_with(hpi::MAGIC) => self.add_whole_hpi(name, bytes),
            [b'M', b'Z', ..] => Err(BadMod::Installer),
            [b'R', b'a', b'r', b'!', ..] => Err(BadMod::Rar),
            [b'7', b'z', 0xBC, 0xAF, ..] => Err(BadMod::SevenZip),
            _ => Err(BadMod::NotAnArchive),
        }
    }

    pub fn figures(&self) -> Result<ModFigures, BadMod> {
        if self.texts.is_empty() {
            return Err(match self.left_out.first() {
                _ if self.has_first_annihilation => BadMod::FirstAnnihilation,
                Some(path) => BadMod::LeftOut(path.clone()),
                None => BadMod::Empty,
            });
        }
        Limit::Units.check(self.unit_ids().len())?;
        let mut figures = ModFigures::default();
        let mut menus = Menus::default();
        // A unit's text is kept in UTF-8, where one byte of its file may become three.
        let mut kept = Totals::default();
        let mut read_unit = |text, bytes| -> Result<_, BadMod> {
            let unit = unit::read(text, bytes)?;
            kept.add(Limit::Texts, unit.as_ref().map_or(0, |unit| unit.keys.len()))?;
            Ok(unit)
        };
        for (text, copies) in &self.texts {
            let bytes = copies.used()?;
            match text {
                Text::Standard(id) => {
                    figures.standard.insert(id.clone(), read_unit(text, bytes)?);
                }
                Text::Crusades(id) => {
                    figures.crusades.insert(id.clone(), read_unit(text, bytes)?);
                }
                Text::Menu { builder, product } => menus.add(builder, product, bytes)?,
                Text::SideData | Text::Side { .. } => {
                    figures.sides.extend(side::read(bytes)?);
                    Limit::Sides.check(figures.sides.len())?;
                }
            }
        }
        Ok(ModFigures { menus: menus.sorted(), ..figures })
    }

    /// Writes a small zip that gives the same figures. It fails if an upload of that zip would.
    pub fn pack(&self) -> Result<Vec<u8>, BadMod> {
        self.figures()?;
        let files =
            self.texts.iter().filter_map(|(text, copies)| Some((text.path(), copies.used().ok()?)));
        let packed = zip::write(files).map_err(|_| BadMod::damaged(""))?;
        Limit::Upload.check(packed.len())?;
        Ok(packed)
    }

    /// Notes in `changes` which files were left out, and which copies overrode others.
    pub fn note_unused(&self, changes: &mut Changes) {
        self.left_out.iter().for_each(|path| changes.note(Remark::LeftOut, path));
        for (best, other) in self.texts.values().flat_map(Copies::beaten) {
            changes.note(Remark::UsedCopy, &*best.path);
            changes.note(Remark::BeatenCopy, &*other.path);
        }
    }

    fn unit_ids(&self) -> BTreeSet<&String> {
        let ids = self.texts.keys().filter_map(|text| match text {
            Text::Standard(id) | Text::Crusades(id) => Some(id),
            _ => None,
        });
        ids.collect()
    }

    fn add_zip(&mut self, name: &str, bytes: &[u8]) -> Result<(), BadMod> {
        let mut reader = zip::Reader::open(name, bytes, &mut self.totals)?;
        self.left_out
            .extend(reader.paths().filter(|path| is_left_out(path)).map(|path| shown(&path)));
        while let Some(entry) = reader.next_wanted(&mut self.totals)? {
            let (path, whole) = (&entry.path, 0..entry.size);
            let mut fetch = |ranges| reader.excerpt(&entry, ranges);
            match &entry.wanted {
                Wanted::Text(text) => {
                    let bytes = fetch(vec![whole.clone()])
                        .and_then(|excerpt| Some(excerpt.get(&whole)?.to_vec()));
                    self.add_loose(text.clone(), path, bytes.ok_or_else(|| BadMod::damaged(path))?);
                }
                Wanted::Archive => self.add_hpi(path, entry.size, &mut fetch)?,
            }
        }
        Ok(())
    }

    fn add_whole_hpi(&mut self, path: &str, bytes: &[u8]) -> Result<(), BadMod> {
        self.totals.add_archive(bytes.len())?;
        self.add_hpi(path, bytes.len(), &mut |ranges| Excerpt::read(&mut { bytes }, ranges).ok())
    }

    fn add_hpi(&mut self, path: &str, size: usize, fetch: hpi::Fetch) -> Result<(), BadMod> {
        let name = file_name(path);
        let is_ufo = name.ends_with(".ufo");
        let (name, shown): (Arc<str>, Arc<str>) =
            (cut(&name, MAX_FILE_NAME_CHARS).into(), shown(path).into());
        let entries = match hpi::read(path, size, fetch, &mut self.totals, &mut self.left_out) {
            // The game skips an archive of the first Total Annihilation, so it is only noted.
            Err(BadMod::FirstAnnihilation) => {
                self.left_out.insert(shown.to_string());
                self.has_first_annihilation = true;
                Vec::new()
            }
            read => read?,
        };
        for hpi::Entry { text, date, bytes } in entries {
            let origin = Origin::Archived { date: Reverse(date), is_ufo, name: Arc::clone(&name) };
            self.texts.entry(text).or_default().add(Version {
                origin,
                path: Arc::clone(&shown),
                bytes,
            });
        }
        Ok(())
    }

    fn add_loose(&mut self, text: Text, path: &str, bytes: Vec<u8>) {
        let version = Version { origin: Origin::Loose, path: shown(path).into(), bytes };
        self.texts.entry(text).or_default().add(version);
    }
}
