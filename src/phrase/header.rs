//! Finds the header of a table that an editor or a spreadsheet has saved.

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// The line that names a table's columns. A title may stand above it.
pub struct Header {
    /// The line's number, counted from 1.
    pub line: usize,
    /// The offset in bytes at which that line starts.
    pub start: usize,
    pub separator: u8,
    /// Whether it names every required column.
    pub is_complete: bool,
}

impl Header {
    /// Finds the first line that names the most of the `required` columns, with any of the usual
    /// separators. Each column is given as the names that it may have, in lower case. Returns
    /// `None` if no line names any of them.
    pub fn find(text: &str, required: &[Vec<String>]) -> Option<Self> {
        let (mut best, mut most, mut start) = (None, 0, 0);
        for (line, typed) in (1..).zip(text.split_inclusive('\n')) {
            let lower_case = typed.to_lowercase();
            for separator in SEPARATORS {
                let cells =
                    lower_case.split(separator).map(|cell| cell.trim().trim_matches('"').trim());
                let is_named = |names: &&Vec<String>| {
                    cells.clone().any(|cell| names.iter().any(|name| name == cell))
                };
                let named = required.iter().filter(is_named).count();
                if named > most {
                    let is_complete = named == required.len();
                    (best, most) = (
                        Some(Self { line, start, separator: separator as u8, is_complete }),
                        named,
                    );
                }
            }
            if most == required.len() {
                break;
            }
            start += typed.len();
        }
        best
    }
}
