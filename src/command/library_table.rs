//! Finds the table of builds in a file, and tells its columns apart.

use csv::{ReaderBuilder, StringRecord};

use super::game::Library;
use crate::param::AnyParam;
use crate::phrase::{Choice, Language};
use crate::store::MAX_BUILDS;

pub const NAME: &str = "name";
pub const BUILD: &str = "build";
/// Marks a build that is to be saved even if it no longer reads.
pub const KEEP: &str = "keep";

pub const MAX_COLUMNS: usize = 100;

/// A line of the table has a cell beyond [`MAX_COLUMNS`].
pub struct TooWide {
    pub line: usize,
}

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
    /// `None` if no row has the headings with this separator.
    pub fn find(library: Library, text: &str, separator: u8) -> Option<Result<Self, TooWide>> {
        let text = without_space_before_quotes(text, separator.into());
        let mut reader = ReaderBuilder::new()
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
        let is_blank = |cell: &str| cell.trim().trim_matches('`').is_empty();
        let mut record = StringRecord::new();
        let rows = std::iter::from_fn(|| {
            // Flexible records of valid text in memory cannot fail.
            while reader.read_record(&mut record).ok()? {
                if !record.iter().all(is_blank) {
                    let cells = StringRecord::from_iter(record.iter().take(MAX_COLUMNS));
                    let is_too_wide = !record.iter().skip(MAX_COLUMNS).all(is_blank);
                    return Some((line_of(&record, &text), cells, is_too_wide));
                }
            }
            None
        });
        let is_header = |cells: &StringRecord| {
            let has = |wanted| cells.iter().any(|cell| column(cell) == wanted);
            has(Column::Name) && has(Column::Build)
        };
        let mut rows = rows.skip_while(|(_, cells, _)| !is_header(cells)).take(MAX_BUILDS + 2).map(
            |(line, cells, is_too_wide)| {
                if is_too_wide { Err(TooWide { line }) } else { Ok((line, cells)) }
            },
        );
        Some(rows.next()?.and_then(|(_, header)| {
            let columns = header.iter().map(column).collect();
            Ok(Self { header, columns, records: rows.collect::<Result<_, _>>()? })
        }))
    }
}

fn line_of(record: &StringRecord, text: &str) -> usize {
    let (byte, line) = record.position().map_or((0, 1), |it| (it.byte(), it.line()));
    // A record's position is before the empty lines that lead up to it.
    let empty = text.bytes().skip(byte as usize).take_while(|&byte| byte == b'\n');
    line as usize + empty.count()
}

/// After a space, a quote would be part of its cell.
fn without_space_before_quotes(text: &str, separator: char) -> String {
    let parts = text.split('"').enumerate().flat_map(|(at, part)| {
        let trimmed = part.trim_end_matches(' ');
        let is_before_cell = at % 2 == 0 && trimmed.ends_with([separator, '\n']);
        ["\"", if is_before_cell { trimmed } else { part }]
    });
    parts.skip(1).collect()
}
