//! A server's mods. Only their names stay in memory; their figures are read when they are needed.

use std::io::{self, Read};

use flate2::Compression;
use flate2::bufread::{ZlibDecoder, ZlibEncoder};
use ring::digest::{SHA256, digest};

use crate::param::{ModChoice, ModName};

pub const MAX_MODS: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedMod {
    pub name: ModName,
    /// The SHA-256 of its figures.
    pub digest: [u8; 32],
}

impl SavedMod {
    pub fn new(name: ModName, figures: &[u8]) -> Self {
        let mut saved = Self { name, digest: [0; _] };
        saved.digest.copy_from_slice(digest(&SHA256, figures).as_ref());
        saved
    }

    /// The first four bytes of the digest, which are enough to tell one server's uploads apart.
    pub fn version(&self) -> u32 {
        let [a, b, c, d, ..] = self.digest;
        u32::from_be_bytes([a, b, c, d])
    }

    /// Returns the choice of exactly this version of the mod.
    pub fn pinned(&self) -> ModChoice {
        ModChoice::Pinned(self.name.clone(), self.version())
    }
}

pub(super) fn compress(figures: &[u8]) -> io::Result<Vec<u8>> {
    read_all(ZlibEncoder::new(figures, Compression::default()))
}

pub(super) fn decompress(stored: &[u8]) -> io::Result<Vec<u8>> {
    read_all(ZlibDecoder::new(stored))
}

fn read_all(mut reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).map(|_| bytes)
}
