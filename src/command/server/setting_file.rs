//! A setting whose value is read from one of the game's own files.

use crate::param::{AnyParam, Values};
use crate::phrase::Language;
use crate::report::{Explained, Report, say};

/// Declares such a file. In Discord a manager uploads it, and in the terminal the setting's flag
/// takes its path.
#[derive(Clone, Copy)]
pub struct SettingFile {
    /// The id of the slash command.
    pub command: &'static str,
    pub setting: AnyParam,
    pub read: fn(&str, Language) -> Result<Loaded, Explained>,
}

pub struct Loaded {
    /// The values that the file gives, which are all that is stored of it.
    pub values: Values,
    /// A report of what the file changes.
    pub report: Report,
    /// Notes on the parts of the file that were not used. The report includes them too.
    pub notes: Vec<String>,
}

impl SettingFile {
    pub const MAX_BYTES: usize = 1 << 20;

    pub fn load(self, bytes: &[u8], language: Language) -> Result<Loaded, Explained> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(Self::too_large(language));
        }
        (self.read)(&encoding_rs::UTF_8.decode(bytes).0, language)
    }

    pub fn too_large(language: Language) -> Explained {
        Explained::new(say!(language, "file-too-large", most = Self::MAX_BYTES >> 20), None)
    }
}
