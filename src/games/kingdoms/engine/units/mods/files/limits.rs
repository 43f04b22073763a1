//! How much an upload may hold. Every limit is several times the largest real mod.

const KIB: usize = 1024;
const MIB: usize = 1024 * KIB;

pub const MAX_UPLOAD_BYTES: usize = 32 * MIB;
pub const MAX_ID_CHARS: usize = 32;
pub const MAX_NAME_CHARS: usize = 48;
/// No common file system allows a longer name.
pub const MAX_FILE_NAME_CHARS: usize = 255;
/// How far from 0 a figure may be.
pub const MAX_FIGURE: f64 = 10_000_000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    /// The bytes that are uploaded.
    Upload,
    /// The number of HPI archives.
    Archives,
    /// Bytes of all HPI archives.
    Unzipped,
    /// Files and folders in all archives, wanted or not.
    Entries,
    /// Bytes of all HPI directory and name blocks.
    Directory,
    /// Bytes of one text.
    TextFile,
    /// Bytes of all texts, including the copies that another copy overrides.
    Texts,
    /// Distinct ids over both balances.
    Units,
    Sides,
    /// Products of one builder.
    Menu,
    /// How deeply the sections of a text are nested.
    Depth,
}

impl Limit {
    pub const fn most(self) -> usize {
        match self {
            Self::Upload => MAX_UPLOAD_BYTES,
            Self::Archives => 200,
            Self::Unzipped => 128 * MIB,
            Self::Entries => 50_000,
            Self::Directory => 8 * MIB,
            Self::TextFile => 256 * KIB,
            Self::Texts => 16 * MIB,
            Self::Units => 2_000,
            Self::Sides => 64,
            Self::Menu => 100,
            Self::Depth => 32,
        }
    }

    pub(super) fn check(self, amount: usize) -> Result<(), Self> {
        if amount > self.most() { Err(self) } else { Ok(()) }
    }
}

/// What an upload has used so far. Readers count a declared size before they unpack it.
#[derive(Default)]
pub struct Totals([usize; Limit::Depth as usize + 1]);

impl Totals {
    pub fn add(&mut self, limit: Limit, amount: usize) -> Result<(), Limit> {
        let total = &mut self.0[limit as usize];
        *total = total.saturating_add(amount);
        limit.check(*total)
    }

    pub fn add_text(&mut self, size: usize) -> Result<(), Limit> {
        Limit::TextFile.check(size)?;
        self.add(Limit::Texts, size)
    }

    pub fn add_archive(&mut self, size: usize) -> Result<(), Limit> {
        self.add(Limit::Archives, 1)?;
        self.add(Limit::Unzipped, size)
    }
}

/// The first `most` characters.
pub fn cut(text: &str, most: usize) -> String {
    text.chars().take(most).collect()
}
