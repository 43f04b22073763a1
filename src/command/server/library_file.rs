//! A server's saved builds as a CSV file, which people and spreadsheets can edit.

use std::collections::BTreeMap;

use csv::StringRecord;

use super::library_table::{self, Column, KEEP, Table, TooWide};
use super::saved;
use crate::command::context::Context;
use crate::command::game::Library;
use crate::param::{ModChoice, ModName};
use crate::phrase::{Language, key};
use crate::report::{Report, Section, quote, say};
use crate::store::{Denied, MAX_BUILDS, Member, SavedBuild, Server, tidy_name};

pub const NAME: &str = "builds.csv";
/// The largest file to import. It is enough for a full library of the longest builds.
pub const MAX_BYTES: usize = 2 << 20;
/// The longest build that is imported without passing the checks. No saved build was ever so long.
const MAX_KEPT_CHARS: usize = 2_000;
/// Without it, Excel does not read the file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// One build of an imported file.
#[derive(Clone, Debug)]
pub struct Row {
    line: usize,
    name: String,
    text: String,
    needed_mod: Option<ModName>,
    /// Whether the `keep` column asks to save the build even if it has a mistake.
    is_kept: bool,
    /// Why the build cannot be planned as things stand, if it is saved all the same.
    caveat: Option<String>,
    /// The cells that were not read, each after its heading.
    unread: Vec<[String; 2]>,
}

/// Writes the server's builds as CSV. Authors are left out, so that no file names a member who
/// later asks to be forgotten.
pub fn export(server: &Server) -> anyhow::Result<Vec<u8>> {
    let cell = |text: &str| format!("{}{text}", if is_formula(text) { "'" } else { "" });
    // Every cell is quoted, so that a spreadsheet whose separator is `;` does not split a build.
    let mut file = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::Always)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    file.write_record([library_table::NAME, library_table::BUILD, KEEP])?;
    for SavedBuild { name, text, .. } in server.builds.values() {
        file.write_record([cell(name), cell(text), keep_mark(text)])?;
    }
    Ok(file.into_inner()?)
}

/// Makes the cell of the `keep` column: a checksum of the build's words, which stops matching once
/// they are edited. An unedited export therefore always imports, even if one of its builds no
/// longer parses, while a mistake in an edited row is still refused.
fn keep_mark(text: &str) -> String {
    let mut checksum = flate2::Crc::new();
    text.split_whitespace().for_each(|word| checksum.update(word.as_bytes()));
    format!("if-{:08x}", checksum.sum())
}

fn is_formula(text: &str) -> bool {
    text.trim_start_matches(|c: char| c == '\'' || c.is_whitespace()).starts_with(FORMULA_STARTS)
}

/// Reads and checks every build of a file. The error reports the first mistake.
pub fn read(library: Library, bytes: &[u8], cx: &Context) -> Result<Vec<Row>, Box<Report>> {
    let language = cx.language;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed || text.contains('\0') {
        return Err(refused(language, say!(language, "import-not-text")).into());
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let table = Table::find(library, &text);
    let table = table.ok_or_else(|| refused(language, say!(language, "import-no-header")))?;
    let table = table.map_err(|TooWide { line }| {
        let why = say!(language, "import-too-wide", most = library_table::MAX_COLUMNS);
        at_line(language, line, Report::brief(why, []))
    })?;

    let mut rows = Vec::<Row>::new();
    for &(line, ref record) in &table.records {
        let mistake = |why| at_line(language, line, why);
        let row = Row::new(library, &table, line, record, language)
            .map_err(|why| mistake(Report::brief(why, [])))?;
        let is_same =
            |earlier: &&Row| saved::is_name(&earlier.name) && key(&earlier.name) == key(&row.name);
        if let Some(first) = rows.iter().find(is_same) {
            let why = say!(language, "import-twice", name = quote(&row.name), line = first.line);
            return Err(mistake(Report::brief(why, [])).into());
        }
        if rows.len() == MAX_BUILDS {
            let why = say!(language, "import-too-many", most = MAX_BUILDS);
            return Err(mistake(Report::brief(why, [])).into());
        }
        rows.push(row);
    }
    if rows.is_empty() {
        return Err(refused(language, say!(language, "import-empty")).into());
    }

    // Rows are checked grouped by mod, since loading a mod takes far longer than checking a build.
    // The map then puts them back in the order of their lines.
    rows.sort_by(|a, b| a.needed_mod.cmp(&b.needed_mod));
    let check = |row: Row| (row.line, row.checked(library, cx));
    let checked = BTreeMap::from_iter(rows.into_iter().map(check));
    checked
        .into_iter()
        .map(|(line, row)| row.map_err(|why| at_line(language, line, *why).into()))
        .collect()
}

impl Row {
    fn new(
        library: Library,
        table: &Table,
        line: usize,
        record: &StringRecord,
        language: Language,
    ) -> Result<Self, String> {
        let mut row = Self {
            line,
            name: String::new(),
            text: String::new(),
            needed_mod: None,
            is_kept: false,
            caveat: None,
            unread: Vec::new(),
        };
        let (mut options, mut mark) = (Vec::new(), "");
        for (at, cell) in
            record.iter().map(str::trim).enumerate().filter(|(_, cell)| !cell.is_empty())
        {
            let cell = cell.strip_prefix('\'').filter(|it| is_formula(it)).unwrap_or(cell);
            let heading = table.header.get(at).map(str::trim).filter(|it| !it.is_empty());
            let heading = heading.ok_or_else(|| say!(language, "import-stray-cell"))?;
            let follows_build = table.columns[..at].last() == Some(&Column::Build);
            match table.columns[at] {
                Column::Name if row.name.is_empty() => row.name = tidy_name(cell),
                Column::Build if row.text.is_empty() => row.text = cell.to_owned(),
                Column::Keep if key(cell) == "yes" || cell.starts_with("if-") => mark = cell,
                Column::Option(option) => options.push(format!("{}={cell}", option.id)),
                column if column == Column::Build || follows_build && (library.is_build)(cell) => {
                    return Err(say!(
                        language,
                        "import-cut",
                        cell = quote(cell),
                        column = quote(heading)
                    ));
                }
                _ => row.unread.push([heading, cell].map(quote)),
            }
        }
        row.is_kept = key(mark) == "yes" || mark == keep_mark(&row.text);
        if !options.is_empty() {
            row.text = saved::with_options(&row.text, &options.join(" "));
        }
        row.needed_mod = (library.mod_in)(&row.text).and_then(|choice| choice.name().cloned());
        Ok(row)
    }

    /// Checks the build as saving it would. Some rows that cannot pass are accepted with a caveat,
    /// such as one whose mod the server lacks.
    fn checked(self, library: Library, cx: &Context) -> Result<Self, Box<Report>> {
        let (language, Self { name, text, .. }) = (cx.language, &self);
        let can_be_kept = saved::is_name(name) && text.chars().count() <= MAX_KEPT_CHARS;
        let needed = &self.needed_mod;
        let is_gone =
            |wanted: &&ModName| cx.server.find_mod(&ModChoice::Named((*wanted).clone())).is_none();
        let kept = |caveat| Ok(Self { caveat: Some(caveat), ..self.clone() });
        // A build that is already stored with this text is accepted unchecked, even if its name
        // would be refused for a new build.
        let stored = cx.server.build(name).filter(|stored| stored.text.trim() == text);
        if let Some(gone) = needed.as_ref().filter(is_gone).filter(|_| can_be_kept) {
            let caveat = Some(say!(language, "import-waits", name = quote(gone.as_str())));
            return Ok(Self { text: stored.map_or(text, |it| &it.text).clone(), caveat, ..self });
        } else if let Some(stored) = stored {
            return Ok(Self { text: stored.text.clone(), ..self });
        } else if cx.budget.is_spent() && can_be_kept {
            return kept(say!(language, "import-unchecked"));
        }
        let check = |text: &str| saved::check(library, name, text, cx);
        // The build may have been saved before the server had a default mod.
        let without_mod = |why| check(&saved::with_mod(text, &ModChoice::None)).or(Err(why));
        match check(text).or_else(without_mod).map_err(saved::Unsaved::report) {
            Ok(text) => Ok(Self { text, ..self }),
            Err(why) if can_be_kept && (self.is_kept || needed.is_some()) => kept(why.title),
            Err(why) => Err(why.into()),
        }
    }
}

/// Saves every row and reports what changed. After an error, `server` may be partly changed and
/// must be discarded.
pub fn import(
    server: &mut Server,
    manager: Member,
    rows: &[Row],
    language: Language,
) -> Result<Report, Box<Report>> {
    let (mut added, mut replaced) = (Vec::new(), Vec::<SavedBuild>::new());
    for Row { line, name, text, .. } in rows {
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
    let caveat = |row: &Row| Some(format!("{} · {}", quote(&row.name), row.caveat.as_ref()?));
    let kept = Section::text(rows.iter().filter_map(caveat)).headed(say!(language, "import-kept"));
    let samples = BTreeMap::from_iter(
        rows.iter().rev().flat_map(|row| &row.unread).map(|[column, cell]| (column, cell)),
    );
    let sample = |(column, cell): (&String, &String)| {
        say!(language, "import-sample", column = column, cell = cell)
    };
    let unread =
        Section::text(samples.into_iter().map(sample)).headed(say!(language, "import-unread"));
    Ok(Report::new(title, [kept, unread, added].into_iter().chain(replaced.iter().map(was))))
}

pub fn refused(language: Language, why: String) -> Report {
    Report::brief(say!(language, "import-refused"), [why])
}

fn at_line(language: Language, line: usize, why: Report) -> Report {
    let mut report = refused(language, say!(language, "import-line", line = line, why = why.title));
    report.sections.extend(why.sections);
    report
}
