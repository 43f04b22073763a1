//! A game as the shell sees it.

use super::config_file::ConfigSection;
use super::context::{Context, GameConfig};
use super::table::{Command, Request};
use crate::param::AnyParam;
use crate::phrase::Language;
use crate::report::{Messages, Report, Section, say};

#[derive(Clone, Copy)]
pub struct Game {
    /// Its name in the config file.
    pub id: &'static str,
    pub name: &'static str,
    /// They hold its `help`.
    pub messages: &'static Messages,
    pub commands: &'static [&'static Command],
    /// Reads its section of the config file, if it has one.
    pub configure: Option<fn(ConfigSection) -> anyhow::Result<GameConfig>>,
    pub library: Option<Library>,
    /// What a manager should know about the settings as they stand.
    pub settings_warning: fn(&Context) -> Option<String>,
}

/// What `/builds` needs of the game whose builds servers can save.
#[derive(Clone, Copy)]
pub struct Library {
    /// The command that answers a saved build.
    pub command: &'static Command,
    /// Whether a name would hide a build that can be typed.
    pub is_build: fn(&str) -> bool,
}

impl Game {
    pub const fn new(
        id: &'static str,
        name: &'static str,
        messages: &'static Messages,
        commands: &'static [&'static Command],
    ) -> Self {
        Self {
            id,
            name,
            messages,
            commands,
            configure: None,
            library: None,
            settings_warning: |_| None,
        }
    }
}

#[derive(Clone)]
pub struct Games(pub Vec<&'static Game>);

impl Games {
    pub fn commands(&self) -> impl Iterator<Item = &'static Command> {
        self.0.iter().flat_map(|game| game.commands).copied()
    }

    pub fn command(&self, id: &str) -> Option<&'static Command> {
        self.commands().find(|command| command.id == id)
    }

    /// The request of a replay line.
    pub fn parse(&self, line: &str) -> Option<Request> {
        self.commands().find_map(|command| Request::parse(command, line))
    }

    /// The options that may have a default, each with the messages that name it.
    pub fn settings(&self) -> Vec<(AnyParam, &'static Messages)> {
        let mut settings: Vec<(AnyParam, _)> = Vec::new();
        for command in self.commands() {
            for &option in command.options.iter().filter(|option| option.default.is_some()) {
                if settings.iter().all(|&(known, _)| known != option) {
                    settings.push((option, command.messages));
                }
            }
        }
        settings
    }

    pub fn help(&self, language: Language) -> Report {
        let section = |game: &&Game| {
            let text = game.messages.get(language, "help", None).unwrap_or_default();
            Section::text(text.lines().map(str::to_owned)).headed(game.name)
        };
        Report::new(say!(language, "help-title"), self.0.iter().map(section))
    }
}
