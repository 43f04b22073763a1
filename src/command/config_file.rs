//! What a game needs to read its section of the config file.

use std::path::Path;

use anyhow::{Context, Error, Result, anyhow, ensure};
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeValue, ValueDeserializer};

pub struct ConfigSection<'a> {
    pub value: Spanned<DeValue<'a>>,
    /// The text of the whole file, which gives an error its line number.
    pub text: &'a str,
    /// The folder that relative paths in the section start from.
    pub folder: &'a Path,
}

impl ConfigSection<'_> {
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        T::deserialize(ValueDeserializer::from(self.value.clone()))
            .map_err(|error| toml_error(self.text, &error))
    }

    /// Reads a file that the section names.
    pub fn file<T>(&self, path: &Path, read: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        let path = self.folder.join(path);
        read_text(&path)
            .and_then(|text| read(&text))
            .with_context(|| format!("in {}", path.display()))
    }
}

/// Describes a TOML error by its line number. The parser's own message quotes the line, which may
/// hold the bot's token.
pub fn toml_error(text: &str, error: &toml::de::Error) -> Error {
    let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
    let line = before.matches('\n').count();
    let has_backslash = text.lines().nth(line).is_some_and(|line| line.contains('\\'));
    let hint = if has_backslash { " (write a Windows path in 'single quotes')" } else { "" };
    anyhow!("line {}: {}{hint}", line + 1, error.message().trim())
}

/// Reads a text file in UTF-8, or in the encoding that its byte order mark names. Every line ending
/// becomes `\n`.
pub fn read_text(path: &Path) -> Result<String> {
    let bytes = std::fs::read(path).context("the file cannot be read")?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(
        !is_malformed && !text.contains('\0'),
        "the file is not UTF-8 text; save it again as UTF-8"
    );
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
