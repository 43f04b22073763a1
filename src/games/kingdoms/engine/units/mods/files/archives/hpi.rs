//! The game's own archive, HPI version 2. Its integers are unsigned, 32-bit and little-endian.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashSet};
use std::io::Read;
use std::ops::Range;

use flate2::bufread::ZlibDecoder;

use super::excerpt::Excerpt;
use crate::games::kingdoms::engine::units::mods::files::error::BadMod;
use crate::games::kingdoms::engine::units::mods::files::limits::{
    Limit, MAX_FILE_NAME_CHARS, Totals,
};
use crate::games::kingdoms::engine::units::mods::files::path::{Text, Wanted, is_left_out, shown};

pub const MAGIC: &[u8] = b"HAPI";
// The version numbers that may follow `MAGIC`.
const FIRST_ANNIHILATION: usize = 0x1_0000;
const KINGDOMS: usize = 0x2_0000;
// Sizes in bytes.
const HEADER: usize = 24;
const FOLDER_RECORD: usize = 20;
const FILE_RECORD: usize = 24;

const CHUNK_MAGIC: &[u8] = b"SQSH";
// The methods by which a chunk may be packed.
const STORED: u8 = 0;
const ZLIB: u8 = 2;

pub struct Entry {
    pub text: Text,
    /// The file's date in Unix seconds.
    pub date: usize,
    pub bytes: Vec<u8>,
}

/// A function that reads the given byte ranges of the archive in one pass.
pub type Fetch<'a> = &'a mut dyn FnMut(Vec<Range<usize>>) -> Option<Excerpt>;

/// Reads the wanted texts of the archive at `path`, which has `size` bytes.
pub fn read(
    path: &str,
    size: usize,
    fetch: Fetch,
    totals: &mut Totals,
    left_out: &mut BTreeSet<String>,
) -> Result<Vec<Entry>, BadMod> {
    let mut archive = Archive { path, size, totals, left_out };
    let start = 0..HEADER.min(size);
    let header = archive.need(fetch(vec![start.clone()]))?;
    let header = archive.need(header.get(&start))?;
    match header.strip_prefix(MAGIC).and_then(words) {
        Some([KINGDOMS]) => {}
        Some([FIRST_ANNIHILATION]) => return Err(BadMod::FirstAnnihilation),
        _ => return Err(archive.damaged()),
    }
    let [_, _, directory_at, directory_size, names_at, names_size] = archive.need(words(header))?;
    let directory = archive.range(directory_at, directory_size)?;
    let names = archive.range(names_at, names_size)?;
    archive.totals.add(Limit::Directory, directory_size + names_size)?;
    let blocks = archive.need(fetch(vec![directory.clone(), names.clone()]))?;
    let (directory, names) = (archive.block(&blocks, &directory)?, archive.block(&blocks, &names)?);
    let listed = archive.list(&directory, &names)?;
    let files = archive.need(fetch(listed.iter().map(|file| file.stored.clone()).collect()))?;
    listed.into_iter().map(|file| archive.unpack(&files, file)).collect()
}

struct Archive<'a> {
    path: &'a str,
    size: usize,
    totals: &'a mut Totals,
    left_out: &'a mut BTreeSet<String>,
}

/// An entry whose bytes are still to read.
struct Listed {
    entry: Entry,
    stored: Range<usize>,
    /// The size after unpacking if the file is stored in chunks, and `None` if it is stored raw.
    unpacked_size: Option<usize>,
}

struct Folder<'a> {
    /// The offset of its record.
    at: usize,
    /// The names of the folder's parent and of the folder itself. Only the last two folders of a
    /// path decide whether a file is wanted, so a deep folder costs no more than any other.
    last_names: [Cow<'a, str>; 2],
}

impl Archive<'_> {
    fn list(&mut self, directory: &[u8], names: &[u8]) -> Result<Vec<Listed>, BadMod> {
        let mut entries = Vec::new();
        let mut visited = HashSet::new();
        let mut waiting = vec![Folder { at: 0, last_names: Default::default() }];
        while let Some(Folder { at, last_names: [above, parent] }) = waiting.pop() {
            if !visited.insert(at) {
                return Err(self.damaged());
            }
            let [_, folders_at, folders, files_at, files] =
                self.need(directory.get(at..).and_then(words))?;
            let folders = self.need(records(directory, folders_at, folders, FOLDER_RECORD))?;
            let files = self.need(records(directory, files_at, files, FILE_RECORD))?;
            self.totals.add(Limit::Entries, folders.len() + files.len())?;
            for (index, record) in folders.enumerate() {
                let name = self.need(name(record, names))?;
                let at = folders_at + index * FOLDER_RECORD;
                waiting.push(Folder { at, last_names: [parent.clone(), name] });
            }
            for record in files {
                let path = format!("{above}/{parent}/{}", self.need(name(record, names))?);
                if let Some(Wanted::Text(text)) = Wanted::at(&path)? {
                    let [_, at, size, stored_size, date] = self.need(words(record))?;
                    self.totals.add_text(size)?;
                    let unpacked_size = (stored_size > 0).then_some(size);
                    let stored = self.range(at, unpacked_size.map_or(size, |_| stored_size))?;
                    // Stored bytes beyond the file's size count too. Otherwise many short files
                    // could each point at one long payload, which would be read for each.
                    self.totals.add(Limit::Texts, stored_size.saturating_sub(size))?;
                    let entry = Entry { text, date, bytes: Vec::new() };
                    entries.push(Listed { entry, stored, unpacked_size });
                } else if is_left_out(&path) {
                    self.left_out.insert(shown(&path));
                }
            }
        }
        Ok(entries)
    }

    /// Returns the range of `size` bytes at `at`, if it lies within the archive. The offset of an
    /// empty file means nothing, so it is not checked.
    fn range(&self, at: usize, size: usize) -> Result<Range<usize>, BadMod> {
        let end = at.checked_add(size).filter(|&end| size == 0 || end <= self.size);
        self.need(end).map(|end| at..end)
    }

    /// Returns the directory block or the name block, unpacked if it is stored as a chunk.
    fn block<'b>(&mut self, of: &'b Excerpt, at: &Range<usize>) -> Result<Cow<'b, [u8]>, BadMod> {
        let stored = self.need(of.get(at))?;
        if !stored.starts_with(CHUNK_MAGIC) {
            return Ok(Cow::Borrowed(stored));
        }
        let (chunk, _) = self.need(Chunk::split_off(stored))?;
        self.totals.add(Limit::Directory, chunk.size.saturating_sub(stored.len()))?;
        self.need(chunk.unpack()).map(Cow::Owned)
    }

    fn unpack(&mut self, files: &Excerpt, listed: Listed) -> Result<Entry, BadMod> {
        let Listed { entry, stored, unpacked_size } = listed;
        let mut rest = self.need(files.get(&stored))?;
        let Some(size) = unpacked_size else { return Ok(Entry { bytes: rest.to_vec(), ..entry }) };
        let mut bytes = Vec::new();
        while bytes.len() < size {
            // A chunk costs as much to open as a file, however little it holds.
            self.totals.add(Limit::Entries, usize::from(!bytes.is_empty()))?;
            let (chunk, after) = self.need(Chunk::split_off(rest))?;
            if chunk.size == 0 || chunk.size > size - bytes.len() {
                return Err(self.damaged());
            }
            bytes.extend(self.need(chunk.unpack())?);
            rest = after;
        }
        Ok(Entry { bytes, ..entry })
    }

    /// Treats a missing value as damage to the archive.
    fn need<T>(&self, value: Option<T>) -> Result<T, BadMod> {
        value.ok_or_else(|| self.damaged())
    }

    fn damaged(&self) -> BadMod {
        BadMod::damaged(self.path)
    }
}

struct Chunk<'a> {
    method: u8,
    is_scrambled: bool,
    /// The size after unpacking.
    size: usize,
    /// The checksum, which is the sum of the payload's bytes as they are stored.
    sum: usize,
    payload: &'a [u8],
}

impl<'a> Chunk<'a> {
    /// The chunk at the start of `bytes`, and what follows it.
    fn split_off(bytes: &'a [u8]) -> Option<(Self, &'a [u8])> {
        let (&[_, method, scrambled], rest) =
            bytes.strip_prefix(CHUNK_MAGIC)?.split_first_chunk()?;
        let (header, rest) = rest.split_at_checked(12)?;
        let [payload_size, size, sum] = words(header)?;
        let (payload, rest) = rest.split_at_checked(payload_size)?;
        Some((Self { method, is_scrambled: scrambled != 0, size, sum, payload }, rest))
    }

    fn unpack(&self) -> Option<Vec<u8>> {
        let sum = self.payload.iter().fold(0u32, |sum, &byte| sum.wrapping_add(byte.into()));
        if sum as usize != self.sum {
            return None;
        }
        let mut payload = self.payload.to_vec();
        if self.is_scrambled {
            for (byte, index) in payload.iter_mut().zip((0..=u8::MAX).cycle()) {
                *byte = byte.wrapping_sub(index) ^ index;
            }
        }
        let bytes = match self.method {
            STORED => payload,
            ZLIB => {
                let mut bytes = Vec::new();
                let mut capped = ZlibDecoder::new(payload.as_slice()).take(self.size as u64 + 1);
                capped.read_to_end(&mut bytes).ok()?;
                bytes
            }
            _ => return None,
        };
        (bytes.len() == self.size).then_some(bytes)
    }
}

/// The name that a record's first word points to.
fn name<'a>(record: &[u8], names: &'a [u8]) -> Option<Cow<'a, str>> {
    let [at] = words(record)?;
    let rest = names.get(at..)?;
    let length = rest.iter().take(MAX_FILE_NAME_CHARS + 1).position(|&it| it == 0)?;
    rest.get(..length).map(encoding_rs::mem::decode_latin1)
}

fn records(
    directory: &[u8],
    at: usize,
    count: usize,
    size: usize,
) -> Option<impl ExactSizeIterator<Item = &[u8]>> {
    Some(slice(directory, at, count.checked_mul(size)?)?.chunks_exact(size))
}

/// The offset of an empty list means nothing, so it is not checked.
fn slice(bytes: &[u8], at: usize, size: usize) -> Option<&[u8]> {
    if size == 0 { Some(&[]) } else { bytes.get(at..)?.get(..size) }
}

/// Reads the first `N` 32-bit integers of `bytes`.
fn words<const N: usize>(bytes: &[u8]) -> Option<[usize; N]> {
    let words: &[[u8; 4]; N] = bytes.as_chunks().0.first_chunk()?;
    Some(words.map(|it| u32::from_le_bytes(it) as usize))
}
