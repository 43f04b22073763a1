//! A server's saved builds as a CSV file, which people and spreadsheets can edit.

use csv::{ReaderBuilder, StringRecord};

use super::context::Context;
use super::game::Library;
use super::saved;
use crate::phrase::{Choice, Language, key};
use crate::report::{Report, Section, quote, say};
use crate::store::{Denied, MOST_BUILDS, Member, SavedBuild, Server, tidy_name};

pub const NAME: &str = "builds.csv";
/// Holds a full library of the longest builds.
pub const MOST_BYTES: usize = 2 << 20;
const COLUMNS: [&str; 2] = ["name", "build"];
/// Without it, Excel does not read the file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

#[derive(Debug)]
pub struct Row {
    line: usize,
    name: String,
    text: String,
}

/// It holds no authors, so that a member who is forgotten is in no file.
pub fn export(server: &Server) -> anyhow::Result<Vec<u8>> {
    let cell = |text: &str| format!("{}{text}", if is_formula(text) { "'" } else { "" });
    // Quoted, a `;` in a build cannot start a cell where that is the separator.
    let mut file = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::Always)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    file.write_record(COLUMNS)?;
    for build in server.builds.values() {
        file.write_record([cell(&build.name), cell(&build.text)])?;
    }
    Ok(file.into_inner()?)
}

fn is_formula(text: &str) -> bool {
    text.trim_start_matches(|c: char| c == '\'' || c.is_whitespace()).starts_with(FORMULA_STARTS)
}

/// The builds of a file, each one checked, or the first mistake.
pub fn read(library: Library, bytes: &[u8], cx: &Context) -> Result<Vec<Row>, Box<Report>> {
    let language = cx.language;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed || text.contains('\0') {
        return Err(refused(language, say!(language, "import-not-text")).into());
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let table = b",;\t".iter().find_map(|&separator| Table::find(library, &text, separator));
    let table = table.ok_or_else(|| refused(language, say!(language, "import-no-header")))?;

    let mut rows: Vec<Row> = Vec::new();
    for (line, record) in table.records {
        let mistake = |why| at_line(language, line, why);
        let [name, text] = table.columns.map(|at| {
            let cell = record.get(at).unwrap_or_default().trim();
            cell.strip_prefix('\'').filter(|it| is_formula(it)).unwrap_or(cell)
        });
        let name = tidy_name(name);
        let is_stray = |(at, cell): (usize, &str)| {
            !cell.trim().is_empty() && table.header.get(at).is_none_or(|it| it.trim().is_empty())
        };
        if record.iter().enumerate().any(is_stray) {
            return Err(mistake(Report::brief(say!(language, "import-stray-cell"), [])).into());
        }
        if let Some(first) = rows.iter().find(|row| key(&row.name) == key(&name)) {
            let why = say!(language, "import-twice", name = quote(&name), line = first.line);
            return Err(mistake(Report::brief(why, [])).into());
        }
        if rows.len() == MOST_BUILDS {
            let why = say!(language, "import-too-many", most = MOST_BUILDS);
            return Err(mistake(Report::brief(why, [])).into());
        }
        // What is stored stays, even if a later release would refuse its name.
        let text = match cx.server.build(&name).filter(|stored| stored.text.trim() == text) {
            Some(stored) => stored.text.clone(),
            None => match saved::check(library, &name, text, cx) {
                Ok(checked) => checked.map_err(mistake)?,
                Err(refusal) => return Err(mistake(refusal.report).into()),
            },
        };
        rows.push(Row { line, name, text });
    }
    if rows.is_empty() {
        return Err(refused(language, say!(language, "import-empty")).into());
    }
    Ok(rows)
}

struct Table {
    header: StringRecord,
    /// The places of [`COLUMNS`].
    columns: [usize; 2],
    /// Those below the header that hold anything, each with its line.
    records: Vec<(usize, StringRecord)>,
}

impl Table {
    fn find(library: Library, text: &str, separator: u8) -> Option<Self> {
        let names = COLUMNS.map(|id| {
            Vec::from_iter(Language::ALL.iter().map(|&it| library.command.messages.name(it, id)))
        });
        let reader = ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        // Flexible records of valid text in memory cannot fail.
        let records = reader.into_records().flatten();
        let mut records = records.filter(|it| it.iter().any(|cell| !cell.trim().is_empty()));
        let (columns, header) = records.find_map(|record| {
            let place = |at: usize| {
                record.iter().position(|cell| names[at].contains(&cell.trim().to_lowercase()))
            };
            Some(([place(0)?, place(1)?], record))
        })?;
        let numbered = |record: StringRecord| {
            let (byte, line) = record.position().map_or((0, 1), |it| (it.byte(), it.line()));
            // A record's position is before the empty lines that lead up to it.
            let empty = text.bytes().skip(byte as usize).take_while(|&byte| byte == b'\n');
            (line as usize + empty.count(), record)
        };
        let records = records.take(MOST_BUILDS + 1).map(numbered).collect();
        Some(Self { header, columns, records })
    }
}

/// Saves every row and says what changed. After an error, `server` is to be thrown away.
pub fn import(
    server: &mut Server,
    manager: Member,
    rows: &[Row],
    language: Language,
) -> Result<Report, Box<Report>> {
    let (mut added, mut replaced) = (Vec::new(), Vec::<SavedBuild>::new());
    for Row { line, name, text } in rows {
        let denied = |why: Denied| at_line(language, *line, saved::denied(language, why, name));
        match server.save(manager, name, text).map_err(denied)? {
            None => added.push(quote(name)),
            Some(old) if old.text != *text => replaced.push(old),
            Some(_) => {}
        }
    }
    let (new, changed) = (added.len(), replaced.len());
    let same = rows.len() - new - changed;
    let title = say!(language, "import-done", added = new, replaced = changed, same = same);
    let was = |old: &SavedBuild| {
        saved::in_full(old).headed(say!(language, "builds-replaced", name = quote(&old.name)))
    };
    let added = Section::text(added).headed(say!(language, "import-added"));
    Ok(Report::new(title, [added].into_iter().chain(replaced.iter().map(was))))
}

pub fn refused(language: Language, why: String) -> Report {
    Report::brief(say!(language, "import-refused"), [why])
}

fn at_line(language: Language, line: usize, why: Report) -> Report {
    let mut report = refused(language, say!(language, "import-line", line = line, why = why.title));
    report.sections.extend(why.sections);
    report
}
