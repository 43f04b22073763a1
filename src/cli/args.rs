//! The command line. Values stay text here, so that their mistakes are worded like any other.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};

use super::kingdoms::Kingdoms;
use super::mill::Mill;
use super::xterium::Battle;
use crate::answer::Request;
use crate::phrase::{Choice, Language};

/// Answers players' questions with a game's own arithmetic. With no command, runs the Discord bot.
#[derive(Parser)]
#[command(version)]
pub struct Cli {
    /// The configuration file [default: config.toml, if there is one]
    #[arg(long, global = true, value_name = "PATH")]
    pub config: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Ask(Box<Question>),
    /// Check the configuration and the database without connecting
    Check,
    /// Copy the database to a new file; safe while the bot runs
    Backup { file: PathBuf },
    /// Put a backup in the database's place and keep the old file; stop the bot first
    Restore { file: PathBuf },
    /// Delete what is stored about a user or a server; stop the bot first
    Forget(Forget),
}

#[derive(Args)]
#[group(required = true, multiple = false)]
pub struct Forget {
    /// A user's Discord id: deletes their builds on every server
    #[arg(long, value_name = "ID")]
    pub user: Option<u64>,
    /// A server's Discord id: deletes its settings and builds
    #[arg(long, value_name = "ID")]
    pub server: Option<u64>,
}

#[derive(Subcommand)]
pub enum Question {
    #[command(flatten)]
    Kingdoms(Kingdoms),
    /// Xterium: who wins a fight, and at what cost (an estimate)
    Battle(Battle),
    /// Ala Industrial: water mills
    #[command(subcommand)]
    Mill(Mill),
}

impl Question {
    pub fn into_request(self) -> (Request, RichOutput) {
        match self {
            Self::Kingdoms(question) => question.into_request(),
            Self::Battle(question) => question.into_request(),
            Self::Mill(question) => question.into_request(),
        }
    }
}

#[derive(Args)]
pub struct Output {
    /// The language of the answer
    #[arg(long, default_value = "en", value_parser = language())]
    pub lang: Language,
    /// Print the answer as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct RichOutput {
    #[command(flatten)]
    pub basic: Output,
    /// Print the full table in place of the summary
    #[arg(long, conflicts_with = "json")]
    pub details: bool,
    /// Also write the chart, as a PNG
    #[arg(long, value_name = "FILE")]
    pub chart: Option<PathBuf>,
}

fn language() -> impl TypedValueParser<Value = Language> {
    let ids = PossibleValuesParser::new(Language::ALL.iter().map(|language| language.id()));
    ids.map(|id| Language::from_id(&id).unwrap_or_default())
}

impl From<Output> for RichOutput {
    fn from(basic: Output) -> Self {
        Self { basic, details: false, chart: None }
    }
}
