//! Reads a table as an editor or a spreadsheet saves it.

use std::fmt::Display;

use csv::{ReaderBuilder, StringRecord, Trim};
use unicode_normalization::UnicodeNormalization;

use crate::phrase::Choice;

const SEPARATORS: [char; 4] = ['|', '\t', ';', ','];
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
}

/// The rows under the header, which has to name the `required` columns. Blank rows are skipped.
pub fn rows(text: &str, required: &[&str]) -> Result<Vec<Row>, TableError> {
    // A Mac may write й as и and an accent, and a web page's spaces may be no-break ones.
    let text = text.nfc().collect::<String>().replace('\u{a0}', " ");
    let is_blank = |line: &str| line.chars().all(|c| c.is_whitespace() || ",;|\"".contains(c));
    // Excel may open a file with the name of its separator.
    let is_content = |line: &str| !is_blank(line) && !line.starts_with("sep=");
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| is_content(line));
    let (line, header) = lines.next().ok_or_else(TableError::empty)?;
    let separator = SEPARATORS.into_iter().max_by_key(|&each| header.matches(each).count());
    let split = |line: &str| {
        let mut reader = ReaderBuilder::new();
        reader.has_headers(false).trim(Trim::All).delimiter(separator.unwrap_or(',') as u8);
        reader.from_reader(line.as_bytes()).into_records().flatten().next().unwrap_or_default()
    };

    let header = split(&header.to_lowercase());
    let error = |line, problem| Err(TableError { line, problem });
    for name in required {
        match header.iter().filter(|column| column == name).count() {
            0 => return error(line, format!("the header has no column `{name}`")),
            1 => {}
            _ => return error(line, format!("the header has the column `{name}` twice")),
        }
    }
    let row = |(line, text)| {
        let cells = split(text);
        if cells.iter().skip(header.len()).any(|cell| !cell.is_empty()) {
            let problem = format!("{} cells, but the header has {}", cells.len(), header.len());
            return Err(TableError { line, problem });
        }
        Ok(Row { line, header: header.clone(), cells })
    };
    lines.map(row).collect()
}

impl Row {
    pub fn error(&self, problem: impl Display) -> TableError {
        TableError { line: self.line, problem: problem.to_string() }
    }

    /// Empty if the table has no such column.
    pub fn text(&self, column: &str) -> &str {
        let at = self.header.iter().position(|name| name == column);
        at.and_then(|at| self.cells.get(at)).unwrap_or_default()
    }

    fn refuse(&self, column: &str, wanted: impl Display) -> TableError {
        self.error(format_args!("`{column}` is {:?}, but must be {wanted}", self.text(column)))
    }

    /// A whole number from `least` up. `1.000` is refused, since it could be one or a thousand.
    pub fn number(&self, column: &str, least: u64) -> Result<u64, TableError> {
        let text = self.text(column).replace(char::is_whitespace, "");
        let whole = [".0", ",0", ".00", ",00"].iter().find_map(|zeros| text.strip_suffix(zeros));
        let number = whole.unwrap_or(&text).parse().ok();
        number.filter(|number| (least..=LARGEST_FIGURE).contains(number)).ok_or_else(|| {
            self.refuse(
                column,
                format_args!("a whole number from {least} to 10^15, in plain digits"),
            )
        })
    }

    /// Zero for an empty cell.
    pub fn optional_number(&self, column: &str) -> Result<u64, TableError> {
        if self.text(column).is_empty() { Ok(0) } else { self.number(column, 0) }
    }

    pub fn choice<T: Choice>(&self, column: &str) -> Result<T, TableError> {
        T::from_id(self.text(column))
            .ok_or_else(|| self.refuse(column, format_args!("one of {}", T::IDS.join(", "))))
    }

    /// A name that can stand in a reply as it is.
    pub fn name(&self, column: &str) -> Result<String, TableError> {
        let name = self.text(column);
        let is_plain = name.chars().all(|c| c.is_alphanumeric() || " -.'’".contains(c));
        if is_plain && name.chars().count() <= 40 && name.chars().any(char::is_alphabetic) {
            return Ok(name.to_owned());
        }
        Err(self.refuse(column, "up to 40 letters, digits, spaces, hyphens, dots and apostrophes"))
    }
}
