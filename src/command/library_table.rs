//! Finds the table of builds in a file, and tells its columns apart.

use csv::{ReaderBuilder, StringRecord};

use super::game::Library;
use crate::param::AnyParam;
use crate::phrase::{Choice, Language};
use crate::store::MAX_BUILDS;

pub const NAME: &str = "name";
pub const BUILD: &str = "build";
/// Marks a stored build which no longer reads, so that an export always imports.
pub const KEEP: &str = "keep";

#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Name,
    Build,
    Keep,
    Option(AnyParam),
    Other,
}

pub struct Table {
    pub header: StringRecord,
    pub columns: Vec<Column>,
    /// Those below the header that hold anything, each with its line.
    pub records: Vec<(usize, StringRecord)>,
}

impl Table {
    pub fn find(library: Library, text: &str, separator: u8) -> Option<Self> {
        let text = without_space_before_quotes(text, separator.into());
        let reader = ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let options = library.command.options.iter().map(|&it| (it.id, Column::Option(it)));
        let known = [(NAME, Column::Name), (BUILD, Column::Build), (KEEP, Column::Keep)]
            .into_iter()
            .chain(options);
        let names = |(id, column): (&str, Column)| {
            Vec::from_iter(Language::ALL.iter().map(|&it| match column {
                Column::Keep => (id.to_owned(), column),
                _ => (library.command.messages.name(it, id), column),
            }))
        };
        let names = Vec::from_iter(known.flat_map(names));
        let column = |cell: &str| {
            let cell = cell.trim().to_lowercase();
            names.iter().find(|it| it.0 == cell).map_or(Column::Other, |it| it.1)
        };
        // Flexible records of valid text in memory cannot fail.
        let records = reader.into_records().flatten();
        let is_blank = |cell: &str| cell.trim().trim_matches('`').is_empty();
        let mut records = records.filter(|it| !it.iter().all(is_blank));
        let (columns, header) = records.find_map(|record| {
            let columns = Vec::from_iter(record.iter().map(column));
            [Column::Name, Column::Build]
                .iter()
                .all(|it| columns.contains(it))
                .then_some((columns, record))
        })?;
        let numbered = |record: StringRecord| {
            let (byte, line) = record.position().map_or((0, 1), |it| (it.byte(), it.line()));
            // A record's position is before the empty lines that lead up to it.
            let empty = text.bytes().skip(byte as usize).take_while(|&byte| byte == b'\n');
            (line as usize + empty.count(), record)
        };
        let records = records.take(MAX_BUILDS + 1).map(numbered).collect();
        Some(Self { header, columns, records })
    }
}

/// After a space, a quote would be part of its cell.
fn without_space_before_quotes(text: &str, separator: char) -> String {
    let parts = text.split('"').enumerate().map(|(at, part)| {
        let trimmed = part.trim_end_matches(' ');
        if at % 2 == 0 && trimmed.ends_with([separator, '\n']) { trimmed } else { part }
    });
    Vec::from_iter(parts).join("\"")
}
