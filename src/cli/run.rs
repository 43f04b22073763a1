//! Does what the command line asks.

use std::fs::File;
use std::io::{ErrorKind, IsTerminal, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context as _, Result};
use clap::ArgMatches;

use super::{arguments, mods, operator};
use crate::command::{Context, Progress, Request, SettingFile, ask};
use crate::config::Config;
use crate::param::MOD;
use crate::phrase::{Choice, Language};
use crate::report::{Explained, Report};
use crate::{discord, games};

/// The exit status for a mistake in what was typed. Any other failure is 1.
const MISTAKE: u8 = 2;
/// Takes a terminal's cursor to the start of its line, and empties the line.
const CLEAR_LINE: &str = "\r\x1b[K";

pub fn main() -> ExitCode {
    run(&arguments::program(&games::all()).get_matches()).unwrap_or_else(|error| {
        let _ = writeln!(std::io::stderr(), "magnetite: {error:#}");
        ExitCode::FAILURE
    })
}

/// Returns an argument's value, or `None` if it was not given or the command has no such argument.
fn get<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, id: &str) -> Option<T> {
    matches.try_get_one(id).ok().flatten().cloned()
}

fn run(matches: &ArgMatches) -> Result<ExitCode> {
    let path: Option<PathBuf> = get(matches, "config");
    let config = Config::load(path.as_deref(), |name| std::env::var(name).ok())?;
    if let Some((request, matches)) = arguments::request(&games::all(), matches) {
        return answer(request, matches, config);
    }
    let Some((name, matches)) = matches.subcommand() else {
        return discord::run(config).map(|()| ExitCode::SUCCESS);
    };
    if let ("mod", Some((_, matches))) = (name, matches.subcommand()) {
        return run_mod(matches);
    }
    let file: PathBuf = get(matches, "file").unwrap_or_default();
    print(&match name {
        "backup" => operator::backup(&config.database, &file)?,
        "restore" => operator::restore(&config.database, &file)?,
        "forget" => {
            operator::forget(&config.database, get(matches, "user"), get(matches, "server"))?
        }
        _ => operator::check(&config)?,
    })?;
    Ok(ExitCode::SUCCESS)
}

fn language(matches: &ArgMatches) -> Language {
    get(matches, "lang").and_then(|id: String| Language::from_id(&id)).unwrap_or_default()
}

fn refuse(report: &Report) -> Result<ExitCode> {
    let _ = write!(std::io::stderr(), "{report}");
    Ok(ExitCode::from(MISTAKE))
}

fn refuse_file(why: Explained) -> Result<ExitCode> {
    refuse(&Report::brief(why.title, why.hint))
}

/// Formats an answer as the flags ask: as JSON, as the details or as the summary.
fn shown(matches: &ArgMatches, report: Report, json: &serde_json::Value, replay: &str) -> String {
    match ["json", "details"].map(|id| get(matches, id) == Some(true)) {
        [true, _] => format!("{json:#}\n"),
        [false, true] => format!("{}{replay}", report.detailed()),
        [false, false] => format!("{report}{replay}"),
    }
}

fn run_mod(matches: &ArgMatches) -> Result<ExitCode> {
    let (game, language) = (games::all().mods().context("no game has mods")?, language(matches));
    let paths = Vec::from_iter(matches.get_many::<PathBuf>("paths").into_iter().flatten().cloned());
    let text = match get::<PathBuf>(matches, "out") {
        Some(out) => mods::pack(game, &paths, &out, language)?,
        None => mods::import(game, &paths, language)?
            .map(|(_, imported)| shown(matches, imported.summary, &imported.json, "")),
    };
    text.map_or_else(refuse_file, |text| print(&text).map(|()| ExitCode::SUCCESS))
}

/// Answers a game's command: reads the mod and setting files that it names, prints the answer and
/// writes the chart.
fn answer(mut request: Request, matches: &ArgMatches, config: Config) -> Result<ExitCode> {
    let mut cx = Context {
        operator: config.operator,
        language: language(matches),
        wants_json: get(matches, "json") == Some(true),
        wants_film: get::<PathBuf>(matches, "chart")
            .is_some_and(|path| path.extension() == Some("gif".as_ref())),
        wants_picture: get::<PathBuf>(matches, "chart").is_some(),
        on_progress: std::io::stderr().is_terminal().then(|| Arc::new(draw_progress) as _),
        ..Context::default().for_request()
    };
    if let Some((path, game)) = get::<PathBuf>(matches, MOD.any.id).zip(games::all().mods()) {
        let (saved, imported) = match mods::import(game, &[path], cx.language)? {
            Ok(read) => read,
            Err(why) => return refuse_file(why),
        };
        request = request.with(&MOD, &saved.pinned());
        cx = cx.with_mod(saved, imported.figures);
    }
    for file in games::all().setting_files() {
        let Some(path) = get::<PathBuf>(matches, file.setting.id) else { continue };
        let mut bytes = Vec::new();
        File::open(&path)
            .and_then(|opened| {
                opened.take(SettingFile::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)
            })
            .with_context(|| format!("cannot read {}", path.display()))?;
        match file.load(&bytes, cx.language) {
            Ok(loaded) => {
                request
                    .options
                    .extend(loaded.values.iter().map(|(_, text)| (file.setting, text.into())));
                request.notes.extend(loaded.notes);
            }
            Err(why) => return refuse_file(why),
        }
    }
    let outcome = games::all().redirected(ask(request, &cx), &cx);
    if cx.on_progress.is_some() {
        let _ = write!(std::io::stderr(), "{CLEAR_LINE}");
    }
    let answer = match outcome {
        Ok(answer) => answer,
        Err(refusal) => return refuse(&refusal.report),
    };
    let mut report = answer.report;
    let image = report.image.take();
    let line = |request: &Request| match get(matches, "details") {
        Some(true) => format!("{request}\n"),
        _ => format!("{}\n", request.shortened(&cx)),
    };
    let replay = String::from_iter(answer.replay.iter().chain(&answer.found).map(line));
    print(&shown(matches, report, &answer.json, &replay))?;
    if let Some((path, image)) = get::<PathBuf>(matches, "chart").zip(image) {
        std::fs::write(&path, image.encode(&cx.budget)?)
            .with_context(|| format!("cannot write the chart to {}", path.display()))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn draw_progress(progress: Progress) {
    let _ = write!(std::io::stderr(), "{CLEAR_LINE}{}", progress.bar());
}

/// Prints to standard output. A closed pipe, as after `| head`, does not count as a failure.
fn print(text: &str) -> Result<()> {
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(error).context("cannot print the answer")
        }
        _ => Ok(()),
    }
}
