//! What a game provides to the front ends, and the list of games on offer.

use super::ask::{Outcome, Refusal};
use super::config_file::ConfigSection;
use super::context::{Context, GameConfig};
use super::mods::Mods;
use super::page::Page;
use super::request::table::{Command, Request};
use super::server::setting_file::SettingFile;
use crate::param::{AnyParam, ModChoice, Values};
use crate::report::{Explained, Messages, Report};
use crate::store::UpgradeBuild;

#[derive(Clone, Copy)]
pub struct Game {
    /// The game's name in the config file.
    pub id: &'static str,
    pub name: &'static str,
    /// The game's messages, which must include `help` and `help-summary`.
    pub messages: &'static Messages,
    pub commands: &'static [&'static Command],
    /// Reads the game's section of the config file, if it has one.
    pub configure: Option<fn(ConfigSection) -> anyhow::Result<GameConfig>>,
    pub library: Option<Library>,
    pub mods: Option<Mods>,
    pub hangar: Option<Hangar>,
    pub setting_file: Option<SettingFile>,
    /// Gives the reason why these new defaults cannot be used, where that depends on the server's
    /// data.
    pub refuse_settings: fn(&Values, &Context) -> Option<Explained>,
    /// Gives a warning about the server's current settings, which is shown with them.
    pub settings_warning: fn(&Context) -> Option<String>,
    /// Gets the inputs that another game's command has refused. If they belong to this game, it
    /// returns a report that points to the right command.
    pub redirect: fn(&[String], &Context) -> Option<Report>,
    /// Completes the game's help page, which starts as its `help` message. It gets the topic, if
    /// any, and returns `None` for a topic that the game lacks.
    pub help: fn(Page, Option<&str>, &Context) -> Option<Page>,
    /// Gives the request that an example button on the help page runs, by the example's id.
    pub example: fn(&str, &Context) -> Option<Request>,
}

/// What `/builds` needs of the game whose builds servers can save.
#[derive(Clone, Copy)]
pub struct Library {
    /// The command that answers a saved build.
    pub command: &'static Command,
    /// Whether a text is itself a build. Such a text cannot be a saved build's name, since the name
    /// would hide that build.
    pub is_build: fn(&str) -> bool,
    /// Replaces a saved name in the text with its build. Returns `None` if the text holds several
    /// builds.
    pub in_full: fn(&str, &Context) -> Option<String>,
    /// The mod that a build names.
    pub mod_in: fn(&str) -> Option<ModChoice>,
    pub rank: Rank,
    pub upgrade: UpgradeBuild,
}

/// What `/hangar` needs of the game whose ships and research a user can keep in his profile.
#[derive(Clone, Copy)]
pub struct Hangar {
    pub read: ReadHangar,
    /// Describes what the asker's profile holds.
    pub show: fn(&Context) -> Report,
}

/// Reads the typed ships and research, either of which may be left out.
type ReadHangar = fn(Option<&str>, Option<&str>, &Context) -> Result<ProfileChanges, Box<Report>>;

/// Entries to [set](crate::store::Profile::set).
pub type ProfileChanges = Vec<(&'static str, String)>;

/// Ranks saved builds at a typed time: the named ones, or else all. The error is the refusal.
type Rank = fn(Option<&str>, Option<&str>, &Context) -> Result<Report, Box<Report>>;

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
            mods: None,
            hangar: None,
            setting_file: None,
            refuse_settings: |_, _| None,
            settings_warning: |_| None,
            redirect: |_, _| None,
            help: |page, topic, _| topic.is_none().then_some(page),
            example: |_, _| None,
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

    pub fn library(&self) -> Option<Library> {
        self.0.iter().find_map(|game| game.library)
    }

    pub fn mods(&self) -> Option<Mods> {
        self.0.iter().find_map(|game| game.mods)
    }

    pub fn hangar(&self) -> Option<Hangar> {
        self.0.iter().find_map(|game| game.hangar)
    }

    pub fn setting_files(&self) -> impl Iterator<Item = SettingFile> {
        self.0.iter().filter_map(|game| game.setting_file)
    }

    pub fn refuse_settings(&self, changes: &Values, cx: &Context) -> Option<Explained> {
        self.0.iter().find_map(|game| (game.refuse_settings)(changes, cx))
    }

    /// Replaces a refusal with a pointer to another game's command, if the inputs belong to that
    /// game.
    pub fn redirected(&self, outcome: Outcome, cx: &Context) -> Outcome {
        outcome.map_err(|refusal| {
            let mut others =
                self.0.iter().filter(|game| !game.commands.contains(&refusal.request.command));
            match others.find_map(|game| (game.redirect)(&refusal.request.inputs, cx)) {
                Some(report) => Box::new(Refusal { report, fix: None, ..*refusal }),
                None => refusal,
            }
        })
    }

    /// Parses a replay line of any command.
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
}
