//! Zip archives.

use std::io::{Cursor, Read, Write};

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipArchive, ZipWriter};

use super::error::BadMod;
use super::limits::{Limit, Totals};
use super::path::Wanted;

pub const MAGIC: &[u8] = b"PK";
const ENTRY_MAGIC: &[u8] = b"PK\x01\x02";

pub struct Reader<'a> {
    name: &'a str,
    archive: ZipArchive<Cursor<&'a [u8]>>,
    next: usize,
    /// The bytes that no entry has used yet. Only entries that overlap can run out of them.
    unread: u64,
}

pub struct Entry {
    pub path: String,
    pub wanted: Wanted,
    pub bytes: Vec<u8>,
}

impl<'a> Reader<'a> {
    pub fn open(name: &'a str, bytes: &'a [u8], totals: &mut Totals) -> Result<Self, BadMod> {
        // The library loads every entry before it says how many there are.
        let entries = bytes.windows(ENTRY_MAGIC.len()).filter(|it| *it == ENTRY_MAGIC).count();
        totals.add(Limit::Entries, entries)?;
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| BadMod::damaged(name))?;
        Ok(Self { name, archive, next: 0, unread: bytes.len() as u64 })
    }

    /// One at a time, so that only one HPI archive is in memory.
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
        let bytes = self.unpack(index, size).ok_or_else(|| BadMod::damaged(&path))?;
        Ok(Some(Entry { path, wanted, bytes }))
    }

    fn unpack(&mut self, index: usize, size: usize) -> Option<Vec<u8>> {
        let file = self.archive.by_index(index).ok()?;
        let header = file.data_start()?.checked_sub(file.header_start())?;
        self.unread = self.unread.checked_sub(header)?.checked_sub(file.compressed_size())?;
        let mut bytes = Vec::with_capacity(size);
        // Asking for a byte more finds a false size, and makes the library check the CRC.
        file.take(size as u64 + 1).read_to_end(&mut bytes).ok()?;
        (bytes.len() == size).then_some(bytes)
    }
}

/// The same files give the same bytes, at any time and on any system.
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
