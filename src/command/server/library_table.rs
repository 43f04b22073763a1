//! Finds the table of builds in a file, and tells its columns apart.

use csv::{ReaderBuilder, StringRecord};

use crate::command::game::Library;
use crate::param::AnyParam;
use crate::phrase::{Choice, Header, Language};
use crate::store::MAX_BUILDS;

pub const NAME: &str = "name";
pub const BUILD: &str = "build";
/// The heading of the column that marks a build to be saved even if it no longer parses.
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
    /// The rows below the header that are not blank, each with its line number.
    pub records: Vec<(usize, StringRecord)>,
}

impl Table {
    /// Reads the table, or returns `None` if no row has both the `name` and the `build` heading.
    pub fn find(library: Library, text: &str) -> Option<Result<Self, TooWide>> {
        let headings = |id: &str| {
            let heading = |&language| library.command.messages.name(language, id);
            Vec::from_iter(Language::ALL.iter().map(heading))
        };
        let header = Header::find(text, &[headings(NAME), headings(BUILD)]);
        let Header { line: first_line, start, separator, .. } =
            header.filter(|header| header.is_complete)?;
        let text = without_space_before_quotes(&text[start..], separator.into());
        let mut reader = ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let mut known = vec![
            (headings(NAME), Column::Name),
            (headings(BUILD), Column::Build),
            (vec![KEEP.to_owned()], Column::Keep),
        ];
        known.extend(
            library
                .command
                .options
                .iter()
                .map(|&option| (headings(option.id), Column::Option(option))),
        );
        let column = |cell: &str| {
            let cell = cell.trim().to_lowercase();
            let named = known.iter().find(|(headings, _)| headings.contains(&cell));
            named.map_or(Column::Other, |&(_, column)| column)
        };
        let is_blank = |cell: &str| cell.trim().trim_matches('`').is_empty();
        let mut record = StringRecord::new();
        let rows = std::iter::from_fn(|| {
            // Flexible records of valid text in memory cannot fail.
            while reader.read_record(&mut record).ok()? {
                if !record.iter().all(is_blank) {
                    let cells = StringRecord::from_iter(record.iter().take(MAX_COLUMNS));
                    let is_too_wide = !record.iter().skip(MAX_COLUMNS).all(is_blank);
                    return Some((first_line - 1 + line_of(&record, &text), cells, is_too_wide));
                }
            }
            None
        });
        // The header and one build too many are enough to tell that a file has too many.
        let mut rows = rows.take(MAX_BUILDS + 2).map(|(line, cells, is_too_wide)| {
            if is_too_wide { Err(TooWide { line }) } else { Ok((line, cells)) }
        });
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

/// Removes the spaces before an opening quote, as in `a, "b"`. The CSV reader would otherwise take
/// the quote for part of the cell's text.
fn without_space_before_quotes(text: &str, separator: char) -> String {
    let parts = text.split('"').enumerate().flat_map(|(at, part)| {
        let trimmed = part.trim_end_matches(' ');
        let is_before_cell = at % 2 == 0 && trimmed.ends_with([separator, '\n']);
        ["\"", if is_before_cell { trimmed } else { part }]
    });
    parts.skip(1).collect()
}
