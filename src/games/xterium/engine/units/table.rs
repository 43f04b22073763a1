//! Reads a table as an editor or a spreadsheet saves it.

use std::fmt::Display;

use csv::{ReaderBuilder, StringRecord, Trim};
use unicode_normalization::UnicodeNormalization;

use crate::phrase::{Choice, Header, Number};

/// Keeps every product of figures and counts far from overflow.
const LARGEST_FIGURE: u64 = 1_000_000_000_000_000;

#[derive(Debug, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct TableError {
    line: usize,
    problem: String,
}

impl TableError {
    pub fn empty() -> Self {
        Self { line: 1, problem: "the table has no rows".into() }
    }
}

pub struct Row {
    line: usize,
    header: StringRecord,
    cells: StringRecord,
    separator: char,
}

/// Returns the rows under the header, which has to name the `required` columns. Blank rows are
/// skipped.
pub fn rows(text: &str, required: &[&str]) -> Result<Vec<Row>, TableError> {
    // A Mac may write й as и and an accent, and a web page's spaces may be no-break ones.
    let text = text.nfc().collect::<String>().replace('\u{a0}', " ");
    let is_blank = |line: &str| line.chars().all(|c| c.is_whitespace() || ",;|\"".contains(c));
    let names = Vec::from_iter(required.iter().map(|&name| vec![name.to_owned()]));
    // If no line names a column, the first line is taken as the header and gets the error.
    let found = Header::find(&text, &names);
    let (first_line, separator) =
        found.map_or((1, ','), |header| (header.line, header.separator.into()));
    let mut lines =
        (1..).zip(text.lines()).skip(first_line - 1).filter(|(_, line)| !is_blank(line));
    let (line, header) = lines.next().ok_or_else(TableError::empty)?;
    let header = split(&header.to_lowercase(), separator);
    let error = |line, problem| Err(TableError { line, problem });
    for name in required {
        match header.iter().filter(|column| column == name).count() {
            0 => return error(line, format!("the header has no column `{name}`")),
            1 => {}
            _ => return error(line, format!("the header has the column `{name}` twice")),
        }
    }
    let row = |(line, text)| {
        let cells = split(text, separator);
        if cells.iter().skip(header.len()).any(|cell| !cell.is_empty()) {
            let problem = format!("{} cells, but the header has {}", cells.len(), header.len());
            return Err(TableError { line, problem });
        }
        Ok(Row { line, header: header.clone(), cells, separator })
    };
    lines.map(row).collect()
}

fn split(line: &str, separator: char) -> StringRecord {
    let mut reader = ReaderBuilder::new();
    reader.has_headers(false).trim(Trim::All).delimiter(separator as u8);
    reader.from_reader(line.as_bytes()).into_records().flatten().next().unwrap_or_default()
}

/// Parses a whole number such as `2000`, `2000.0`, `2,000`, `2.000.000` or `2.000E+03`. A fraction
/// is refused, and so is the ambiguous `2.000`.
fn whole(text: &str) -> Option<u64> {
    if text.contains(['e', 'E']) {
        let number: f64 = text.replace(',', ".").parse().ok()?;
        return (number >= 0.0 && number.fract() == 0.0).then_some(number as u64);
    }
    let text =
        [".0", ",0", ".00", ",00"].iter().find_map(|it| text.strip_suffix(it)).unwrap_or(text);
    let is_plain = text.chars().all(|c| c.is_ascii_digit() || ".,'’".contains(c));
    let is_unclear = text.matches('.').count() == 1 || text.starts_with(['.', ',']);
    let digits = Number::parse(text).filter(|_| is_plain && !is_unclear);
    text.parse().ok().or_else(|| digits?.whole().ok())
}

impl Row {
    pub fn error(&self, problem: impl Display) -> TableError {
        TableError { line: self.line, problem: problem.to_string() }
    }

    /// Returns the cell in `column`, or an empty string if the table has no such column.
    pub fn text(&self, column: &str) -> &str {
        let at = self.header.iter().position(|name| name == column);
        at.and_then(|at| self.cells.get(at)).unwrap_or_default()
    }

    fn refuse(&self, column: &str, wanted: impl Display) -> TableError {
        self.error(format_args!("`{column}` is {:?}, but must be {wanted}", self.text(column)))
    }

    /// Reads a whole number of at least `least`. `1.000` is refused, since it could be one or a
    /// thousand.
    pub fn number(&self, column: &str, least: u64) -> Result<u64, TableError> {
        let text = self.text(column).replace(char::is_whitespace, "");
        let text = text
            .strip_suffix('%')
            .filter(|&digits| column.ends_with("_pct") || digits == "0")
            .unwrap_or(&text);
        // Tables with semicolons often have a decimal comma, so `2,000` is ambiguous in them.
        let is_unclear = self.separator == ';'
            && matches!(text.split_once(','), Some((_, rest)) if rest.len() == 3);
        let number = whole(text).filter(|_| !is_unclear);
        number.filter(|number| (least..=LARGEST_FIGURE).contains(number)).ok_or_else(|| {
            self.refuse(
                column,
                format_args!("a whole number from {least} to 10^15, in plain digits"),
            )
        })
    }

    /// Reads a whole number, and takes an empty cell as zero.
    pub fn optional_number(&self, column: &str) -> Result<u64, TableError> {
        if self.text(column).is_empty() { Ok(0) } else { self.number(column, 0) }
    }

    pub fn choice<T: Choice>(&self, column: &str) -> Result<T, TableError> {
        T::from_id(self.text(column))
            .ok_or_else(|| self.refuse(column, format_args!("one of {}", T::IDS.join(", "))))
    }

    /// Reads a name that is short and plain enough to put in a reply without escaping.
    pub fn name(&self, column: &str) -> Result<String, TableError> {
        let name = self.text(column);
        let is_plain = name.chars().all(|c| c.is_alphanumeric() || " -.'’".contains(c));
        if is_plain && name.chars().count() <= 40 && name.chars().any(char::is_alphabetic) {
            return Ok(name.to_owned());
        }
        Err(self.refuse(column, "up to 40 letters, digits, spaces, hyphens, dots and apostrophes"))
    }
}
