//! The text of FBI and TDF files: `[Name] { key = value; [Inner] { } }`.

use crate::games::kingdoms::engine::units::mods::files::limits::Limit;

const LINE_ENDS: [char; 2] = ['\r', '\n'];

/// A file's text without its comments.
pub struct Source(String);

/// Every section of a file, in the order in which they open.
pub struct Sections<'a>(Vec<Section<'a>>);

pub struct Section<'a> {
    pub name: &'a str,
    index: usize,
    parent: Option<usize>,
    /// The section's own keys and values, without those of the sections inside it.
    pub entries: Vec<(&'a str, &'a str)>,
}

impl Source {
    pub fn new(bytes: &[u8]) -> Self {
        let (text, ..) = encoding_rs::WINDOWS_1252.decode(bytes);
        let mut kept = String::with_capacity(text.len());
        let mut rest = &*text;
        while let Some((before, after)) = rest.split_once('/') {
            kept.push_str(before);
            rest = if after.starts_with('/') {
                after.trim_start_matches(|it| !LINE_ENDS.contains(&it))
            } else if let Some(comment) = after.strip_prefix('*') {
                let (comment, after) = comment.split_once("*/").unwrap_or_default();
                kept.extend(comment.matches('\n'));
                after
            } else {
                kept.push('/');
                after
            };
        }
        kept.push_str(rest);
        Self(kept)
    }

    /// Returns the number, from 1, of the first line that holds `word` or a zero byte. A zero byte
    /// shows that the file is not text.
    pub fn line_with(&self, word: &str) -> Option<usize> {
        let mut lines = self.0.lines();
        lines
            .position(|line| line.to_lowercase().contains(word) || line.contains('\0'))
            .map(|at| at + 1)
    }

    pub fn sections(&self) -> Result<Sections<'_>, Limit> {
        let mut sections: Vec<Section> = Vec::new();
        let mut open: Vec<usize> = Vec::new();
        let mut heading = "";
        let mut rest = self.0.as_str();
        while let Some((before, mark, after)) = split(rest, b"[{}=;\r\n") {
            rest = after;
            match mark {
                b'[' => (heading, rest) = take_until(rest, b"]{};\r\n"),
                // A doubled `{` opens one section.
                b'{' if !heading.is_empty() => {
                    let (index, parent) = (sections.len(), open.last().copied());
                    let name = std::mem::take(&mut heading);
                    sections.push(Section { name, index, parent, entries: Vec::new() });
                    open.push(index);
                    Limit::Depth.check(open.len())?;
                }
                b'}' => {
                    open.pop();
                }
                b'=' => {
                    let value;
                    (value, rest) = take_until(rest, b";\r\n");
                    if let Some(section) = open.last().and_then(|&index| sections.get_mut(index)) {
                        section.entries.push((before.trim_ascii(), value));
                    }
                }
                _ => {}
            }
        }
        Ok(Sections(sections))
    }
}

impl<'a> Sections<'a> {
    pub fn iter(&self) -> impl Iterator<Item = &Section<'a>> {
        self.0.iter()
    }

    /// Finds the first section with this name at any depth, since a missing `}` puts a section
    /// inside the one before it.
    pub fn first(&self, name: &str) -> Option<&Section<'a>> {
        self.iter().find(|it| it.name.eq_ignore_ascii_case(name))
    }

    /// Writes a compact text that parses to the same sections, except that control characters
    /// become spaces.
    pub fn print(&self) -> String {
        let (mut text, mut open) = (String::new(), Vec::new());
        for section in self.iter() {
            while open.pop_if(|index| Some(*index) != section.parent).is_some() {
                text.push('}');
            }
            open.push(section.index);
            text.extend(["[", section.name, "]{"]);
            text.extend(section.entries.iter().flat_map(|&(key, value)| [key, "=", value, ";"]));
        }
        text.replace(|it: char| it.is_ascii_control(), " ") + &"}".repeat(open.len())
    }

    pub fn inside(&self, outer: &Section, name: &str) -> Option<&Section<'a>> {
        self.iter().find(|section| {
            section.parent == Some(outer.index) && section.name.eq_ignore_ascii_case(name)
        })
    }
}

impl<'a> Section<'a> {
    /// Returns the value of `key`. If the key is repeated, its last value counts.
    pub fn text(&self, key: &str) -> Option<&'a str> {
        self.entries
            .iter()
            .rfind(|(name, _)| name.eq_ignore_ascii_case(key))
            .map(|&(_, value)| value)
    }

    pub fn number(&self, key: &str) -> Option<f64> {
        self.text(key).map(number)
    }

    pub fn flag(&self, key: &str) -> bool {
        self.number(key).is_some_and(|it| it.trunc() != 0.0)
    }
}

/// Reads the signed decimal at the start of `value`, or returns 0 if there is none. A number with
/// enough digits is infinite.
pub fn number(value: &str) -> f64 {
    let is_digit = |it: char| it.is_ascii_digit();
    let rest = value.strip_prefix(['+', '-']).unwrap_or(value).trim_start_matches(is_digit);
    let rest = rest.strip_prefix('.').map_or(rest, |it| it.trim_start_matches(is_digit));
    let decimal = value.strip_suffix(rest).and_then(|it| it.parse().ok());
    // Adding 0 takes the sign off -0.
    decimal.unwrap_or(0.0) + 0.0
}

/// Splits `text` at the first of some ASCII `marks`, into what is before, the mark and the rest.
fn split<'a>(text: &'a str, marks: &[u8]) -> Option<(&'a str, u8, &'a str)> {
    let (at, mark) = text.bytes().enumerate().find(|(_, byte)| marks.contains(byte))?;
    Some((text.get(..at)?, mark, text.get(at + 1..)?))
}

/// The trimmed text before the first of some ASCII `marks`, and the rest from that mark on.
fn take_until<'a>(text: &'a str, marks: &[u8]) -> (&'a str, &'a str) {
    let at = text.bytes().position(|it| marks.contains(&it));
    let (taken, rest) = at.and_then(|at| text.split_at_checked(at)).unwrap_or((text, ""));
    (taken.trim_ascii(), rest)
}
