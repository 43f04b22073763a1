//! The terminal: the bot's answers as text or JSON, and the operator's commands.

mod args;
mod kingdoms;
mod mill;
mod operator;
mod xterium;

use std::io::{ErrorKind, Write};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context as _, Result};
use clap::Parser;

use crate::answer::{Context, Desk, Request, ask};
use crate::config::Config;
use args::{Cli, Command, RichOutput};

/// The exit status for a mistake in what was typed. Any other failure is 1.
const MISTAKE: u8 = 2;

pub fn main() -> ExitCode {
    run(Cli::parse()).unwrap_or_else(|error| {
        let _ = writeln!(std::io::stderr(), "magnetite: {error:#}");
        ExitCode::FAILURE
    })
}

fn run(cli: Cli) -> Result<ExitCode> {
    let config = Config::load(cli.config.as_deref(), |name| std::env::var(name).ok())?;
    match cli.command {
        None => crate::discord::run(config)?,
        Some(Command::Check) => print(&operator::check(&config)?)?,
        Some(Command::Backup { file }) => print(&operator::backup(&config.database, &file)?)?,
        Some(Command::Restore { file }) => print(&operator::restore(&config.database, &file)?)?,
        Some(Command::Forget(whom)) => print(&operator::forget(&config.database, &whom)?)?,
        Some(Command::Ask(question)) => {
            let (request, output) = question.into_request();
            return answer(request, &output, config.desk);
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn answer(request: Request, output: &RichOutput, desk: Desk) -> Result<ExitCode> {
    let answer = match ask(request, &Context::new(Arc::new(desk), output.basic.lang)).finish() {
        Ok(answer) => answer,
        Err(refusal) => {
            let _ = write!(std::io::stderr(), "{}", refusal.report);
            return Ok(ExitCode::from(MISTAKE));
        }
    };
    let mut report = answer.report;
    let chart = report.chart.take();
    let replay = answer.replay.map(|replay| format!("{replay}\n")).unwrap_or_default();
    print(&match (output.basic.json, output.details) {
        (true, _) => format!("{:#}\n", answer.json),
        (false, true) => format!("{}{replay}", report.detailed()),
        (false, false) => format!("{report}{replay}"),
    })?;
    if let Some((path, chart)) = output.chart.as_ref().zip(chart) {
        std::fs::write(path, chart.png()?)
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
