//! Does what the command line asks.

use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context as _, Result};
use clap::ArgMatches;

use super::{arguments, operator};
use crate::command::{Context, Request, ask};
use crate::config::Config;
use crate::phrase::{Choice, Language};
use crate::{discord, games};

/// The exit status for a mistake in what was typed. Any other failure is 1.
const MISTAKE: u8 = 2;

pub fn main() -> ExitCode {
    run(&arguments::program(&games::all()).get_matches()).unwrap_or_else(|error| {
        let _ = writeln!(std::io::stderr(), "magnetite: {error:#}");
        ExitCode::FAILURE
    })
}

/// `None` also for an argument that the command does not have.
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

fn answer(request: Request, matches: &ArgMatches, config: Config) -> Result<ExitCode> {
    let is_set = |id| get(matches, id) == Some(true);
    let language = get(matches, "lang").and_then(|id: String| Language::from_id(&id));
    let cx = Context {
        operator: config.operator,
        language: language.unwrap_or_default(),
        wants_json: is_set("json"),
        ..Context::default()
    };
    let answer = match ask(request, &cx).finish() {
        Ok(answer) => answer,
        Err(refusal) => {
            let _ = write!(std::io::stderr(), "{}", refusal.report);
            return Ok(ExitCode::from(MISTAKE));
        }
    };
    let mut report = answer.report;
    let chart = report.chart.take();
    let replay =
        String::from_iter(answer.replay.iter().chain(&answer.found).map(|it| format!("{it}\n")));
    print(&match (cx.wants_json, is_set("details")) {
        (true, _) => format!("{:#}\n", answer.json),
        (false, true) => format!("{}{replay}", report.detailed()),
        (false, false) => format!("{report}{replay}"),
    })?;
    if let Some((path, chart)) = get::<PathBuf>(matches, "chart").zip(chart) {
        std::fs::write(&path, chart.png()?)
            .with_context(|| format!("cannot write the chart to {}", path.display()))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// A reader that has gone away, as `head` does, is no failure.
fn print(text: &str) -> Result<()> {
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(error).context("cannot print the answer")
        }
        _ => Ok(()),
    }
}
