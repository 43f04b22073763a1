//! Zip archives.

use std::borrow::Cow;
use std::io::{self, Cursor, Read, Write};
use std::ops::Range;

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipArchive, ZipWriter};

use super::excerpt::Excerpt;
use crate::games::kingdoms::engine::units::mods::files::error::BadMod;
use crate::games::kingdoms::engine::units::mods::files::limits::{Limit, Totals};
use crate::games::kingdoms::engine::units::mods::files::path::Wanted;

pub const MAGIC: &[u8] = b"PK";
const ENTRY_MAGIC: &[u8] = b"PK\x01\x02";

pub struct Reader<'a> {
    name: &'a str,
    archive: ZipArchive<Cursor<&'a [u8]>>,
    next: usize,
    /// How many of the archive's bytes no entry has claimed yet. They can run out only if entries
    /// overlap.
    unread: u64,
}

pub struct Entry {
    pub path: String,
    pub wanted: Wanted,
    /// The size after unpacking.
    pub size: usize,
    index: usize,
}

impl<'a> Reader<'a> {
    pub fn open(name: &'a str, bytes: &'a [u8], totals: &mut Totals) -> Result<Self, BadMod> {
        // The zip crate loads every entry before it says how many there are, so their signatures
        // are counted first.
        let entries = bytes.windows(ENTRY_MAGIC.len()).filter(|it| *it == ENTRY_MAGIC).count();
        totals.add(Limit::Entries, entries)?;
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| BadMod::damaged(name))?;
        Ok(Self { name, archive, next: 0, unread: bytes.len() as u64 })
    }

    pub fn paths(&self) -> impl Iterator<Item = Cow<'_, str>> {
        self.archive.file_names().flatten()
    }

    pub fn next_wanted(&mut self, totals: &mut Totals) -> Result<Option<Entry>, BadMod> {
        while self.next < self.archive.len() {
            self.next += 1;
            if let Some(entry) = self.read(self.next - 1, totals)? {
                return Ok(Some(entry));
            }
        }
        Ok(None)
    }

    fn read(&mut self, index: usize, totals: &mut Totals) -> Result<Option<Entry>, BadMod> {
        let entry = self.archive.by_index_data(index).map_err(|_| BadMod::damaged(self.name))?;
        let path = entry.name().unwrap_or_else(|_| String::from_utf8_lossy(entry.name_raw()));
        let Some(wanted) = Wanted::at(&path)? else { return Ok(None) };
        let path = path.into_owned();
        if entry.encrypted() {
            return Err(BadMod::Encrypted);
        }
        if !matches!(entry.compression(), CompressionMethod::Stored | CompressionMethod::Deflated) {
            return Err(BadMod::Compression);
        }
        let size = usize::try_from(entry.size()).unwrap_or(usize::MAX);
        match wanted {
            Wanted::Text(_) => totals.add_text(size)?,
            Wanted::Archive => totals.add_archive(size)?,
        }
        self.claim(index).ok_or_else(|| BadMod::damaged(&path))?;
        Ok(Some(Entry { path, wanted, size, index }))
    }

    /// Subtracts an entry's header and data from `unread`. Returns `None` if too little is left.
    fn claim(&mut self, index: usize) -> Option<()> {
        let file = self.archive.by_index(index).ok()?;
        let header = file.data_start()?.checked_sub(file.header_start())?;
        self.unread = self.unread.checked_sub(header)?.checked_sub(file.compressed_size())?;
        Some(())
    }

    /// Unpacks all of the entry, and keeps only these stretches.
    pub fn excerpt(&mut self, entry: &Entry, ranges: Vec<Range<usize>>) -> Option<Excerpt> {
        // Asking for one byte more than the declared size reveals a false size, and makes the zip
        // crate check the CRC.
        let mut file = self.archive.by_index(entry.index).ok()?.take(entry.size as u64 + 1);
        let excerpt = Excerpt::read(&mut file, ranges).ok()?;
        io::copy(&mut file, &mut io::sink()).ok()?;
        (file.limit() == 1).then_some(excerpt)
    }
}

/// Writes a zip. The same files give the same bytes, at any time and on any system.
pub fn write<'a>(files: impl Iterator<Item = (String, &'a [u8])>) -> ZipResult<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::default())
        .system(System::Unix);
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        writer.start_file(path, options)?;
        writer.write_all(bytes)?;
    }
    Ok(writer.finish()?.into_inner())
}
