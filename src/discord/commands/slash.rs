//! A slash command with its options and its handler.

use std::collections::HashMap;

use anyhow::Result;
use poise::BoxFuture;
use poise::serenity_prelude::{CommandOptionType as Type, CreateCommandOption};

use crate::command::Context;
use crate::discord::responder::Responder;
use crate::param::Kind;
use crate::phrase::{Choice, Language};
use crate::report::{MESSAGES, Messages};

pub const UKRAINIAN: &str = "uk";
pub const MESSAGE: &str = "message";
/// The arguments that hold an attachment's address and its size in bytes.
pub const FILE: &str = "file";
pub const FILE_SIZE: &str = "file size";
/// The largest whole number that Discord carries.
const LARGEST: u64 = (1 << 53) - 1;

/// The values of a command's options, by their ids.
pub type Arguments = HashMap<String, String>;
type Handler = Box<dyn Fn(Responder, Arguments) -> BoxFuture<'static, Result<()>> + Send + Sync>;
/// Gets the option that is being typed.
type Completer = Box<dyn Fn(&str, &Arguments, &Context) -> Vec<String> + Send + Sync>;

/// Who gets to see a command.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    /// In a server that has added the bot.
    Members,
    Managers,
}

pub struct Slash {
    /// Its name. A subcommand's follows that of its group, after a space.
    pub id: &'static str,
    pub messages: &'static Messages,
    pub audience: Audience,
    /// It is in the menu of a chat message, whose text is the argument [`MESSAGE`].
    pub is_menu: bool,
    pub options: Vec<CreateCommandOption>,
    pub run: Handler,
    pub complete: Completer,
}

impl Slash {
    pub fn new<Run: Future<Output = Result<()>> + Send + 'static>(
        id: &'static str,
        audience: Audience,
        run: impl Fn(Responder, Arguments) -> Run + Send + Sync + 'static,
    ) -> Self {
        Self {
            id,
            messages: &MESSAGES,
            audience,
            is_menu: false,
            options: Vec::new(),
            run: Box::new(move |responder, arguments| Box::pin(run(responder, arguments))),
            complete: Box::new(|_, _, _| Vec::new()),
        }
    }
}

/// An option of `command`, in both languages.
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
        Kind::Number(ids) => ids.iter().fold(option.kind(Type::Number), |option, id| {
            option.add_number_choice(*id, id.parse().unwrap_or_default())
        }),
        // Each language goes by its own name.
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

/// The English name is the id, so that a pasted replay line matches it.
pub fn choice(
    option: CreateCommandOption,
    messages: &Messages,
    family: &str,
    id: &str,
) -> CreateCommandOption {
    let ukrainian = (UKRAINIAN, messages.named(Language::Ukrainian, family, id));
    option.add_string_choice_localized(id, id, [ukrainian])
}
