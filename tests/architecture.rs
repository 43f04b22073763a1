//! The source has the shape that docs/architecture.md describes.

#[path = "architecture/source.rs"]
mod source;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use source::{Import, Source};

/// From the top down.
const LAYERS: [&str; 12] = [
    "library", "cli", "discord", "config", "games", "command", "store", "report", "param",
    "phrase", "budget", "bisect",
];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn product() -> &'static Source {
    static SOURCE: LazyLock<Source> = LazyLock::new(|| Source::read(&root().join("src")));
    &SOURCE
}

fn layer(file: &str) -> Option<usize> {
    let module = file.trim_end_matches(".rs").split('/').next();
    LAYERS.iter().position(|&layer| Some(layer) == module)
}

fn game(file: &str) -> Option<&str> {
    Some(file.strip_prefix("games/")?.split_once('/')?.0)
}

fn engine(file: &str) -> Option<&str> {
    game(file).filter(|game| file.starts_with(&format!("games/{game}/engine")))
}

fn imports_where(source: &Source, is_wrong: impl Fn(&str, &str) -> bool) -> Vec<String> {
    let wrong = source.imports.iter().filter(|it| is_wrong(&it.from, &it.to));
    wrong.map(|import| import.to_string()).collect()
}

fn upward(source: &Source) -> Vec<String> {
    imports_where(source, |from, to| layer(from).is_some() && layer(to) < layer(from))
}

fn between_games(source: &Source) -> Vec<String> {
    imports_where(source, |from, to| game(from).zip(game(to)).is_some_and(|(a, b)| a != b))
}

fn out_of_engines(source: &Source) -> Vec<String> {
    let is_shared = |file| {
        layer(file).is_some_and(|at| matches!(LAYERS[at], "param" | "phrase" | "budget" | "bisect"))
    };
    let imports = source.imports.iter().filter(|it| engine(&it.from).is_some());
    let wrong = imports.filter(|it| engine(&it.to) != engine(&it.from) && !is_shared(&it.to));
    wrong.map(|import| import.to_string()).collect()
}

fn games_named_in_the_shell(source: &Source) -> Vec<String> {
    let games: BTreeSet<_> = source.texts().filter_map(|(file, _)| game(file)).collect();
    assert!(!games.is_empty(), "there are no games under src/games");
    let mut found = Vec::new();
    for (file, text) in source.texts() {
        if file.starts_with("games/") || matches!(file, "library.rs" | "lib.rs") {
            continue;
        }
        for (line, number) in text.lines().zip(1..) {
            if words(line).any(|word| games.contains(&*word)) {
                found.push(format!("{file}:{number}: {}", line.trim()));
            }
        }
    }
    found
}

/// In lower case. `MillCheck` and `mill_check` have the word `mill`, and `millis` has not.
fn words(line: &str) -> impl Iterator<Item = String> {
    let mut words = vec![String::new()];
    for (before, c) in " ".chars().chain(line.chars()).zip(line.chars()) {
        if !c.is_alphabetic() || (c.is_uppercase() && before.is_lowercase()) {
            words.push(String::new());
        }
        words.last_mut().unwrap().extend(c.to_lowercase().filter(|c| c.is_alphabetic()));
    }
    words.into_iter()
}

/// Each group of files that all reach each other, with the imports inside it.
fn circles(source: &Source) -> Vec<String> {
    let imports: Vec<_> = source.imports.iter().filter(|it| !it.is_reexport).collect();
    let mut reach: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for (file, _) in source.texts() {
        let (reached, mut next) = (reach.entry(file).or_default(), vec![file]);
        while let Some(from) = next.pop() {
            let targets = imports.iter().filter(|it| it.from == from).map(|it| &*it.to);
            next.extend(targets.filter(|to| reached.insert(to)));
        }
    }
    let mut groups: BTreeMap<Vec<&str>, Vec<&Import>> = BTreeMap::new();
    for import in imports.into_iter().filter(|it| reach[&*it.to].contains(&*it.from)) {
        let files = reach[&*import.from].iter().filter(|&to| reach[to].contains(&*import.from));
        groups.entry(files.copied().collect()).or_default().push(import);
    }
    let describe = |(files, imports): (Vec<&str>, Vec<&Import>)| {
        let lines = imports.iter().map(|import| format!("\n  {import}"));
        format!("a circle of {} files:{}", files.len(), String::from_iter(lines))
    };
    groups.into_iter().map(describe).collect()
}

#[track_caller]
fn assert_none(found: Vec<String>) {
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

#[test]
fn the_manual_lists_the_layers_and_they_hold_all_the_source() {
    let manual = fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let rows = manual.lines().skip_while(|line| !line.starts_with("| Module |")).skip(2);
    let listed = rows.map_while(|row| row.strip_prefix("| `")?.split(['`', '/']).next());
    let mut listed = Vec::from_iter(listed);
    listed.dedup();
    assert_eq!(listed, LAYERS);

    let source = product();
    let files = || source.texts().map(|(file, _)| file);
    for (at, name) in LAYERS.iter().enumerate() {
        assert!(files().any(|file| layer(file) == Some(at)), "`{name}` has no files");
    }
    let is_stray = |file: &&str| layer(file).is_none() && !matches!(*file, "lib.rs" | "main.rs");
    assert_none(files().filter(is_stray).map(|file| format!("{file} is in no layer")).collect());
    for name in files().filter_map(game) {
        assert!(files().any(|file| engine(file) == Some(name)), "`{name}` has no engine");
    }
}

#[test]
fn imports_point_down_the_layers() {
    assert_none(upward(product()));
}

#[test]
fn the_folders_of_the_kingdoms_engine_and_of_discord_are_small_and_import_down() {
    let source = product();
    for (parent, order) in [
        (
            "games/kingdoms/engine/",
            "search analysis versus field economy build units options figures",
        ),
        ("discord/", "commands interaction reply connection"),
    ] {
        let rank = |file: &str| {
            let (folder, _) = file.strip_prefix(parent)?.split_once('/')?;
            Some(order.split(' ').position(|it| it == folder).expect(folder))
        };
        assert_none(imports_where(source, |from, to| {
            rank(from).zip(rank(to)).is_some_and(|(a, b)| b < a)
        }));
        let mut sizes = BTreeMap::new();
        for (file, _) in source.texts().filter(|(file, _)| file.starts_with(parent)) {
            *sizes.entry(file.rsplit_once('/').unwrap().0).or_insert(0) += 1;
        }
        assert_none(sizes.iter().filter(|it| *it.1 > 8).map(|it| format!("{it:?}")).collect());
    }
}

#[test]
fn no_game_imports_another() {
    assert_none(between_games(product()));
}

#[test]
fn an_engine_imports_only_itself_and_the_lowest_modules() {
    assert_none(out_of_engines(product()));
}

#[test]
fn the_shell_names_no_game() {
    assert_none(games_named_in_the_shell(product()));
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_none(circles(product()));
}

#[test]
fn each_check_finds_its_fault_in_a_made_up_tree() {
    let files = [
        ("lib.rs", "mod games; mod phrase; mod report;"),
        ("phrase.rs", "pub struct Word; fn up() { crate::report::Page::new(); }"),
        ("report/mod.rs", "mod a; mod b; pub use a::Sheet as Page; pub(crate) use b::*;"),
        ("report/a.rs", "use super::{self as report, Line}; pub struct Sheet; // ChessBoard"),
        ("report/b.rs", "use crate::report::{a::{Sheet}}; pub struct Line; // chessboard"),
        ("games/mod.rs", "mod chess; mod go; #[cfg(test)] mod checks;"),
        ("games/checks.rs", "use crate::phrase::Word;"),
        ("games/chess/mod.rs", "mod engine; fn f() { engine::run(); super::go::play(); }"),
        ("games/chess/engine.rs", "use crate::{phrase::Word, report::Line}; pub fn run() {}"),
        (
            "games/go/mod.rs",
            r##"pub fn play<'a>() { ('"', "super::chess::f", r#"" super::chess::f"#); }
            /* super::chess::f */ #[cfg(test)] mod tests { use crate::games::chess::f; }"##,
        ),
    ];
    let source = Source::new(|name| Some(files.iter().find(|it| it.0 == name)?.1.to_owned()));
    assert_eq!(source.texts().count(), files.len() - 1);
    assert_eq!(upward(&source), ["phrase.rs imports Page from report/a.rs"]);
    assert_eq!(between_games(&source), ["games/chess/mod.rs imports play from games/go/mod.rs"]);
    assert_eq!(out_of_engines(&source), ["games/chess/engine.rs imports Line from report/b.rs"]);
    assert_eq!(
        Vec::from_iter(games_named_in_the_shell(&source).iter().map(|it| &it[..13])),
        ["report/a.rs:1"]
    );
    let circle = "a circle of 2 files:
  report/a.rs imports Line from report/b.rs
  report/b.rs imports Sheet from report/a.rs";
    assert_eq!(circles(&source), [circle]);
}
