//! Writers of zip and HPI archives.

use std::collections::BTreeMap;
use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;

use crate::games::kingdoms::engine::units::mods::files::archives::zip;

const HEADER: usize = 32;

/// How an HPI archive holds its parts. As in real ones, the shortest files are always raw.
#[derive(Clone, Copy)]
pub struct Packing {
    pub raw_names: bool,
    pub raw_directory: bool,
    pub deflated: bool,
    pub scrambled_files: bool,
    pub chunk_size: usize,
}

impl Packing {
    pub const USUAL: Self = Self {
        raw_names: false,
        raw_directory: false,
        deflated: true,
        scrambled_files: false,
        chunk_size: 65_536,
    };
}

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    zip::write(files.iter().map(|&(path, bytes)| (path.to_owned(), bytes))).unwrap()
}

pub fn hpi(files: &[(&str, &[u8])], date: u32) -> Vec<u8> {
    hpi_packed(files, date, Packing::USUAL)
}

pub fn hpi_packed(files: &[(&str, &[u8])], date: u32, packing: Packing) -> Vec<u8> {
    let (mut data, mut names, mut file_records) = (Vec::new(), Vec::new(), Vec::new());
    // Folders are visited breadth first, which keeps the records of siblings adjacent.
    let mut folders = vec![("", files.to_vec())];
    let mut folder_records = Vec::new();
    while let Some((name, contents)) = folders.get(folder_records.len()).cloned() {
        let mut inner: BTreeMap<&str, Vec<_>> = BTreeMap::new();
        let first_file = file_records.len();
        for (path, bytes) in contents {
            if let Some((folder, rest)) = path.split_once('/') {
                inner.entry(folder).or_default().push((rest, bytes));
                continue;
            }
            let stored = stored(bytes, packing);
            let (name, at) = (add_name(&mut names, path), HEADER + data.len());
            let stored_size = stored.as_ref().map_or(0, Vec::len);
            file_records.push([name, at, bytes.len(), stored_size, date as usize, 0]);
            data.extend(stored.as_deref().unwrap_or(bytes));
        }
        let (name, files) = (add_name(&mut names, name), file_records.len() - first_file);
        folder_records.push([name, 20 * folders.len(), inner.len(), 24 * first_file, files]);
        folders.extend(inner);
    }
    for record in &mut folder_records {
        record[3] += 20 * folders.len();
    }
    let directory = words(&[folder_records.concat(), file_records.concat()].concat());
    let block = |bytes: Vec<u8>, is_raw| if is_raw { bytes } else { chunk(&bytes, true, true) };
    hpi_of_blocks(&data, &block(directory, packing.raw_directory), &block(names, packing.raw_names))
}

/// Joins the blocks of an archive behind a header, so that `data` starts at offset 32.
pub fn hpi_of_blocks(data: &[u8], directory: &[u8], names: &[u8]) -> Vec<u8> {
    let directory_at = HEADER + data.len();
    let names_at = directory_at + directory.len();
    let header = words(&[0x2_0000, directory_at, directory.len(), names_at, names.len(), 0, 0]);
    [b"HAPI".as_slice(), &header, data, directory, names].concat()
}

pub fn chunk(bytes: &[u8], deflated: bool, scrambled: bool) -> Vec<u8> {
    let mut payload = bytes.to_vec();
    if deflated {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
        encoder.write_all(bytes).unwrap();
        payload = encoder.finish().unwrap();
    }
    if scrambled {
        for (index, byte) in payload.iter_mut().enumerate() {
            *byte = (*byte ^ index as u8).wrapping_add(index as u8);
        }
    }
    let sizes = words(&[payload.len(), bytes.len(), payload.iter().map(|&it| it as usize).sum()]);
    let flags = [2, 2 * u8::from(deflated), u8::from(scrambled)];
    [b"SQSH".as_slice(), &flags, &sizes, &payload].concat()
}

pub fn words(words: &[usize]) -> Vec<u8> {
    words.iter().flat_map(|&it| (it as u32).to_le_bytes()).collect()
}

pub fn latin1(text: &str) -> Vec<u8> {
    text.chars().map(|it| u8::try_from(it).unwrap()).collect()
}

fn stored(bytes: &[u8], packing: Packing) -> Option<Vec<u8>> {
    let parts = bytes.chunks(packing.chunk_size);
    let chunks = parts.flat_map(|part| chunk(part, packing.deflated, packing.scrambled_files));
    (bytes.len() > 64).then(|| chunks.collect())
}

fn add_name(names: &mut Vec<u8>, name: &str) -> usize {
    let at = names.len();
    names.extend(latin1(name));
    names.push(0);
    at
}
