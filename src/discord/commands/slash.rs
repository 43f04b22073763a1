//! A slash command with its options and its handler.

use std::sync::Arc;

use poise::serenity_prelude::{CommandOptionType as Type, CreateCommandOption};

use crate::command::{Command, Context};
use crate::discord::connection::{PoiseCommand, PoiseContext};
use crate::discord::interaction::{Invocation, Responder};
use crate::param::Kind;
use crate::phrase::{Choice, Language};
use crate::report::{MESSAGES, Messages};

pub const UKRAINIAN: &str = "uk";
/// The largest whole number that Discord carries.
const LARGEST: u64 = (1 << 53) - 1;

pub type Ctx<'a> = PoiseContext<'a, Responder>;
/// Gets the option that is being typed.
pub type Completer = Arc<dyn Fn(&str, &Invocation, &Context) -> Vec<String> + Send + Sync>;

/// Who gets to see a command.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    /// In a server that has added the bot.
    Members,
    Managers,
}

pub enum Handler {
    /// A row of the games' table.
    Game(&'static Command),
    /// Its entry in the menu of a chat message.
    Menu(&'static Command),
    /// Its options are the table's settings.
    SetSettings,
    /// One with typed arguments, which poise reads.
    Typed(fn() -> PoiseCommand<Responder>),
}

pub struct Slash {
    /// Its name. A subcommand's follows that of its group, after a space.
    pub id: &'static str,
    pub messages: &'static Messages,
    pub audience: Audience,
    pub options: Vec<CreateCommandOption>,
    pub handler: Handler,
    pub complete: Option<Completer>,
}

impl Slash {
    pub fn new(id: &'static str, audience: Audience, handler: Handler) -> Self {
        Self { id, messages: &MESSAGES, audience, options: Vec::new(), handler, complete: None }
    }

    /// Its options are the arguments of `command`.
    pub fn typed(
        id: &'static str,
        audience: Audience,
        command: fn() -> PoiseCommand<Responder>,
    ) -> Self {
        Self::typed_in(&MESSAGES, id, audience, command)
    }

    /// As [`Self::typed`], named by a game's messages.
    pub fn typed_in(
        messages: &'static Messages,
        id: &'static str,
        audience: Audience,
        command: fn() -> PoiseCommand<Responder>,
    ) -> Self {
        let group = id.split(' ').next().unwrap_or(id);
        let options = command().parameters.into_iter().filter_map(|it| {
            Some(
                (it.type_setter?)(option(messages, group, &it.name, Kind::Text))
                    .required(it.required),
            )
        });
        Self {
            messages,
            options: options.collect(),
            ..Self::new(id, audience, Handler::Typed(command))
        }
    }

    /// With something more about its last option.
    pub fn with_last(
        mut self,
        change: impl FnOnce(CreateCommandOption) -> CreateCommandOption,
    ) -> Self {
        let last = self.options.pop().map(change);
        self.options.extend(last);
        self
    }

    /// Its last option is completed as it is typed.
    pub fn completing(
        self,
        complete: impl Fn(&str, &Context) -> Vec<String> + Send + Sync + 'static,
    ) -> Self {
        let complete: Completer = Arc::new(move |focused, invocation, cx| {
            complete(&invocation.argument(focused).unwrap_or_default(), cx)
        });
        Self { complete: Some(complete), ..self.with_last(|it| it.set_autocomplete(true)) }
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
