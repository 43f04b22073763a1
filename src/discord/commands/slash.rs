//! A poise command, with what Discord has to know to offer it.

use poise::{BoxFuture, CommandParameter};
use serenity::all::{CommandOptionType as Type, CreateAutocompleteResponse, CreateCommandOption};

use super::context::{Ctx, PoiseCommand};
use crate::param::Kind;
use crate::phrase::{Choice, Language};
use crate::report::Messages;

pub const UKRAINIAN: &str = "uk";
/// The largest whole number that Discord carries.
const LARGEST: u64 = (1 << 53) - 1;

type Autocomplete = for<'a> fn(Ctx<'a>, &'a str) -> BoxFuture<'a, CreateAutocompleteResponse>;

/// Who gets to see a command.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    /// Anyone in a server that has added the bot.
    Members,
    /// Members with the Manage Server or Administrator permission.
    Managers,
}

pub struct Slash {
    /// The command's full name. For a subcommand it starts with the group, as in `builds save`.
    pub id: &'static str,
    pub messages: &'static Messages,
    pub audience: Audience,
    /// The options to register. They are kept apart from `command`, because poise's own parameters
    /// cannot carry a range or choices that come from a table.
    pub options: Vec<CreateCommandOption>,
    pub command: PoiseCommand,
}

impl Slash {
    /// Wraps a poise command. Its options are made from the arguments of `command`, with their
    /// names and descriptions taken from `messages`.
    pub fn new(
        messages: &'static Messages,
        id: &'static str,
        audience: Audience,
        mut command: PoiseCommand,
    ) -> Self {
        let (group, name) = id.split_once(' ').unwrap_or((id, id));
        (command.name, command.qualified_name) = (name.into(), id.into());
        command.identifying_name = id.into();
        let arguments = command.parameters.iter().filter(|_| command.slash_action.is_some());
        let options = arguments.filter_map(|argument| {
            let option =
                (argument.type_setter?)(option(messages, group, &argument.name, Kind::Text));
            let completes = argument.autocomplete_callback.is_some();
            Some(option.required(argument.required).set_autocomplete(completes))
        });
        Self { id, messages, audience, options: options.collect(), command }
    }

    /// Adds options from a table, which the command reads as `Arguments`.
    pub fn with_options(
        mut self,
        options: impl IntoIterator<Item = (&'static str, CreateCommandOption)>,
        autocomplete: Autocomplete,
    ) -> Self {
        for (name, option) in options {
            self.options.push(option);
            // poise needs only enough of a parameter to route its autocomplete.
            self.command.parameters.push(CommandParameter {
                name: name.into(),
                autocomplete_callback: Some(autocomplete),
                name_localizations: Default::default(),
                description: None,
                description_localizations: Default::default(),
                required: false,
                channel_types: None,
                choices: Default::default(),
                type_setter: None,
                __non_exhaustive: (),
            });
        }
        self
    }

    /// Applies `change` to the last option, for example to give it choices.
    pub fn with_last(
        mut self,
        change: impl FnOnce(CreateCommandOption) -> CreateCommandOption,
    ) -> Self {
        let last = self.options.pop().map(change);
        self.options.extend(last);
        self
    }

    /// The name of the parent command, if this is a subcommand.
    pub fn group(&self) -> Option<&'static str> {
        self.id.split_once(' ').map(|(group, _)| group)
    }
}

/// Declares an option of `command`, with its name and description in both languages.
pub fn option(messages: &Messages, command: &str, id: &str, kind: Kind) -> CreateCommandOption {
    let about = |language| messages.about(language, command, Some(id));
    let option = CreateCommandOption::new(Type::String, id, about(Language::English))
        .name_localized(UKRAINIAN, messages.name(Language::Ukrainian, id))
        .description_localized(UKRAINIAN, about(Language::Ukrainian));
    match kind {
        Kind::Text => option,
        Kind::Name => option.set_autocomplete(true),
        Kind::Flag => option.kind(Type::Boolean),
        Kind::Whole { least, most } => {
            option.kind(Type::Integer).min_int_value(least).max_int_value(most.min(LARGEST))
        }
        Kind::Decimal { most } | Kind::Seconds { most } | Kind::Percent { most } => {
            option.kind(Type::Number).min_number_value(0.0).max_number_value(most)
        }
        // A language is listed under its own name for every user, so it is not translated.
        Kind::Choice { family, ids } if ids == Language::IDS => {
            ids.iter().fold(option, |option, id| {
                option.add_string_choice(messages.named(Language::English, family, id), *id)
            })
        }
        Kind::Choice { family, ids } => {
            ids.iter().fold(option, |option, id| choice(option, messages, family, id))
        }
    }
}

/// Adds a choice to an option. The choice's English name is its id, so that a pasted replay line
/// matches it.
pub fn choice(
    option: CreateCommandOption,
    messages: &Messages,
    family: &str,
    id: &str,
) -> CreateCommandOption {
    let ukrainian = (UKRAINIAN, messages.named(Language::Ukrainian, family, id));
    option.add_string_choice_localized(id, id, [ukrainian])
}
