//! The README and the pages under docs/ say what the program does.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use magnetite::internals::{Config, Context, Request, ask, games};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn files(path: PathBuf, extension: &str) -> Vec<(PathBuf, String)> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| files(entry.unwrap().path(), extension)).collect(),
        Err(_) if path.extension().is_some_and(|it| it == extension) => {
            let text = fs::read_to_string(&path).unwrap();
            vec![(path, text.replace("\r\n", "\n"))]
        }
        Err(_) => Vec::new(),
    }
}

fn pages() -> Vec<(PathBuf, String)> {
    ["README.md", "CHANGELOG.md", "docs"].map(|it| files(root().join(it), "md")).concat()
}

fn manual() -> String {
    pages().into_iter().map(|(_, text)| text).collect()
}

/// What stands between each pair of `mark`s.
fn between<'a>(text: &'a str, mark: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(mark).skip(1).step_by(2)
}

fn blocks(manual: &str, language: &str) -> Vec<String> {
    let blocks = between(manual, "```").filter_map(|block| block.strip_prefix(language));
    let blocks: Vec<_> = blocks.map(|block| block.trim_start().to_owned()).collect();
    assert!(!blocks.is_empty());
    blocks
}

/// The cells of the table column with this heading.
fn column<'a>(manual: &'a str, heading: &str) -> Vec<&'a str> {
    let mut rows = manual.lines().map(|line| line.trim_matches('|').split(" | ").map(str::trim));
    let place = rows.find_map(|mut row| row.position(|cell| cell == heading)).unwrap();
    rows.skip(1).map_while(|mut row| row.nth(place).filter(|cell| !cell.is_empty())).collect()
}

#[test]
fn commands_print_what_is_shown() {
    for block in blocks(&manual(), "console") {
        let (command, shown) = block.split_once('\n').unwrap();
        let args = command.trim_start_matches("$ magnetite").trim_start_matches("$ cargo run --");
        let args = args.split('"').enumerate().flat_map(|(at, part)| match at % 2 {
            0 => part.split_whitespace().collect(),
            _ => vec![part],
        });
        let folder = tempfile::tempdir().unwrap();
        let mut program = Command::new(env!("CARGO_BIN_EXE_magnetite"));
        let output = program.args(args).env_clear().current_dir(&folder).output().unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();

        // A line that is only an ellipsis stands for any lines.
        let mut parts = shown.split("…\n");
        let after = |rest: &'_ str, part| rest.find(part).map(|at| at + str::len(part));
        let start = parts.next().filter(|&start| printed.starts_with(start)).map(str::len);
        let end = parts.fold(start, |at, part| Some(at? + after(&printed[at?..], part)?));
        let is_whole = end.is_some_and(|end| end == printed.len() || shown.ends_with("…\n"));
        assert!(is_whole, "{command} prints:\n{printed}");
    }
}

#[test]
fn slash_commands_builds_and_fleets_are_answered() {
    let manual = manual();
    let examples = |heading| column(&manual, heading).into_iter().flat_map(|it| between(it, "`"));
    let builds = examples("Build")
        .map(|build| Request::new(games().command("plan").unwrap(), [build.to_owned()]));
    let fleets = examples("Fleet").map(|fleet| {
        Request::new(games().command("battle").unwrap(), ["cruiser", fleet].map(str::to_owned))
    });
    let lines = manual.lines().flat_map(|line| between(line, "`"));
    let commands = lines.filter(|code| code.starts_with('/') && code.contains(':'));
    let commands = commands.map(|line| games().parse(line).unwrap_or_else(|| panic!("{line}")));

    let requests: Vec<_> = builds.chain(fleets).chain(commands).collect();
    assert!(requests.len() > 30);
    let cx = Context::default();
    for request in requests {
        if let Err(refusal) = ask(request, &cx) {
            panic!("{}\n{}", refusal.request, refusal.report);
        }
    }
}

#[test]
fn configurations_load() {
    let folder = tempfile::tempdir().unwrap();
    for table in ["units.csv", "rapid-fire.csv"] {
        fs::copy(
            root().join("src/games/xterium/engine/data").join(table),
            folder.path().join(table),
        )
        .unwrap();
    }
    let path = folder.path().join("config.toml");
    for block in blocks(&manual(), "toml") {
        fs::write(&path, block).unwrap();
        Config::load(Some(&path), |_| None).unwrap();
    }
}

#[test]
fn no_page_is_long() {
    for (page, text) in pages() {
        assert!(text.len() <= 14_000, "{page:?} has {} bytes", text.len());
    }
}

#[test]
fn links_lead_somewhere() {
    for (page, text) in pages() {
        let links = text.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0);
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let is_heading = |line: &str| {
                let words = line.trim_start_matches(['#', ' ']).to_lowercase();
                line.starts_with('#') && words.replace(' ', "-").replace('\'', "") == anchor
            };
            let has_heading = || fs::read_to_string(&target).unwrap().lines().any(is_heading);
            assert!(target.exists() && (anchor.is_empty() || has_heading()), "{link} in {page:?}");
        }
    }
}
