//! A command as a game declares it, a request for it, and its answer.

use std::fmt;

use super::field::{Field, FieldMistake};
use crate::command::context::Context;
use crate::param::{AnyParam, Kind, Param, Value, Values};
use crate::phrase::{Choice, Language, Mistake, Span};
use crate::report::{Explained, Messages, Report, quote};
use crate::store::Profile;

/// The declaration of a command. The slash command, the terminal's subcommand, the form and the
/// replay line are all made from it. Its names and descriptions are the messages `name-*`,
/// `about-*` and `field-*`.
#[derive(Clone, Copy)]
pub struct Command {
    /// The command's name. For a subcommand, that is its group's name, a space and its own name.
    pub id: &'static str,
    pub messages: &'static Messages,
    pub inputs: &'static [Input],
    pub options: &'static [AnyParam],
    /// The options that Discord lists one by one, or `None` for all of them. The others are typed
    /// into the `options` field.
    pub listed: Option<&'static [AnyParam]>,
    /// The options that a whole replay line of this command names, in every release. They tell such
    /// a line from a command that a player typed.
    pub always_pinned: &'static [AnyParam],
    pub has_details: bool,
    pub has_chart: bool,
    /// Whether its inputs are completed as they are typed.
    pub has_completion: bool,
    /// Whether it is also in the menu of a chat message, under the name `menu-{id}`.
    pub is_in_menu: bool,
    /// For a search, the command that runs what it found.
    pub found: Option<&'static Command>,
    pub handler: &'static dyn Handler,
}

/// The field that takes any options as `name:value`.
pub const OPTIONS: &str = "options";

impl Command {
    pub const fn new(
        id: &'static str,
        messages: &'static Messages,
        handler: &'static dyn Handler,
    ) -> Self {
        Self {
            id,
            messages,
            inputs: &[],
            options: &[],
            listed: None,
            always_pinned: &[],
            has_details: false,
            has_chart: false,
            has_completion: false,
            is_in_menu: false,
            found: None,
            handler,
        }
    }

    /// The game's own value of each setting that has one.
    pub fn usual(&self) -> Values {
        let mut values = Values::default();
        for &option in self.options.iter().filter(|option| option.is_implied) {
            // An optional setting has no value of its own, and so does not read.
            option.default.and_then(|default| values.read(option, &default()).ok());
        }
        values
    }

    pub fn lists(&self, option: AnyParam) -> bool {
        self.listed.is_none_or(|listed| listed.contains(&option))
    }

    /// The option with this name, in any language and letter case.
    pub fn option(&self, name: &str) -> Option<AnyParam> {
        let name = name.to_lowercase().replace('-', "_");
        let is_named = |option: &AnyParam| {
            Language::ALL.iter().any(|&language| self.messages.is_named(language, option.id, &name))
        };
        self.options.iter().copied().find(is_named)
    }
}

/// What a command does. A plain function is enough for a command that needs only `read`.
pub trait Handler: Sync {
    fn read(&self, request: &Request, cx: &Context) -> Read;

    /// Another command whose replay line may be pasted as the first input.
    fn also_takes(&self) -> Option<&'static Command> {
        None
    }

    /// Returns the ways to finish the input with this index, given the options chosen so far.
    fn complete(&self, _input: usize, _typed: &str, _: &Values, _: &Context) -> Vec<String> {
        Vec::new()
    }

    /// The values to offer for an option of [`Kind::Name`], given the other options.
    fn complete_option(&self, _: AnyParam, _typed: &str, _: &Values, _: &Context) -> Vec<String> {
        Vec::new()
    }

    /// Returns the game's own values for the settings of a replay line. The line need not name a
    /// setting that has such a value.
    fn usual(&self, line: &Request, _: &Context) -> Values {
        line.command.usual()
    }

    /// Whether the answer would show something of the asker's profile, and so has to be private.
    fn uses_profile(&self, _: &Request, _: &Profile) -> bool {
        false
    }

    /// Returns the entries of a menu under the command's answers and refusals. Choosing one uses it
    /// as the first input.
    fn menu(&self, _: Language) -> Vec<String> {
        Vec::new()
    }

    /// Locates the first input in a chat message. Returns `None` if the message is only
    /// conversation.
    fn find(&self, _message: &str, _: &Context) -> Option<Span> {
        None
    }

    /// The comparison that the Compare button adds an input to.
    fn comparison(&self, request: Request) -> Request {
        request
    }

    /// The request that a button of [`Action::Run`] stands for.
    fn button(&self, _id: &str, _: &Request, _: &Context) -> Option<Request> {
        None
    }
}

impl<F: Fn(&Request, &Context) -> Read + Sync> Handler for F {
    fn read(&self, request: &Request, cx: &Context) -> Read {
        self(request, cx)
    }
}

impl PartialEq for Command {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl fmt::Debug for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
    }
}

/// An argument of a command that the game's own parser reads, such as a build or a fleet.
#[derive(Clone, Copy)]
pub struct Input {
    pub id: &'static str,
    pub kind: Kind,
    pub is_required: bool,
    /// Whether the terminal takes it as a flag instead of a positional argument.
    pub is_flag: bool,
}

impl Input {
    pub const fn required(id: &'static str) -> Self {
        Self { id, kind: Kind::Text, is_required: true, is_flag: false }
    }

    pub const fn optional(id: &'static str) -> Self {
        Self { is_required: false, ..Self::required(id) }
    }
}

/// A question as typed, so that a mistake in any part of it can be shown and edited.
#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub command: &'static Command,
    pub inputs: Vec<String>,
    pub options: Vec<(AnyParam, String)>,
    /// The text of the `options` field, in which a form or a slash command takes any option as
    /// `name:value`.
    pub form_options: String,
    /// Whether it was answered before. The settings that it leaves out are then the game's own,
    /// whatever the server has chosen since.
    pub is_replay: bool,
    /// Remarks for the reply about where the inputs came from. They are not part of the replay
    /// line.
    pub notes: Vec<String>,
    /// The player's own attempt, to measure a search against. It is not part of the replay line.
    pub baseline: Option<String>,
}

impl Request {
    pub fn new(command: &'static Command, inputs: impl IntoIterator<Item = String>) -> Self {
        let inputs = inputs.into_iter().collect();
        Self {
            command,
            inputs,
            options: Vec::new(),
            form_options: String::new(),
            is_replay: false,
            notes: Vec::new(),
            baseline: None,
        }
    }

    /// Makes a request from a front end's arguments, which `argument` looks up by id.
    pub fn from_arguments(
        command: &'static Command,
        argument: impl Fn(&str) -> Option<String>,
    ) -> Self {
        let inputs = command.inputs.iter().enumerate().filter_map(|(at, input)| {
            // Inputs are told apart by their index, so a missing flag stays as an empty text if a
            // later input is given.
            let is_gap = input.is_flag
                && command.inputs[at..].iter().any(|later| argument(later.id).is_some());
            argument(input.id).or((at == 0 || input.is_required || is_gap).then(String::new))
        });
        let options =
            command.options.iter().filter_map(|&option| Some((option, argument(option.id)?)));
        let form_options = argument(OPTIONS).unwrap_or_default();
        Self { options: options.collect(), form_options, ..Self::new(command, inputs) }
    }

    /// Replaces the request's options with those of `values` that its command takes.
    pub fn pinned(self, values: &Values) -> Self {
        let value = |&param: &AnyParam| Some((param, values.text(param.id)?.to_owned()));
        Self { options: self.command.options.iter().filter_map(value).collect(), ..self }
    }

    pub fn with<T: Value>(mut self, param: &Param<T>, value: &T) -> Self {
        self.options.retain(|(own, _)| *own != param.any);
        self.options.push((param.any, value.print()));
        self
    }

    pub fn read(&self, cx: &Context) -> Read {
        self.command.handler.read(self, cx)
    }

    pub fn input(&self, at: usize) -> &str {
        self.inputs.get(at).map_or("", String::as_str)
    }

    /// Returns the text of a field. For an option, that is `name:value`.
    pub fn text(&self, field: Field) -> String {
        match field {
            Field::Input(at) => self.input(at).to_owned(),
            Field::Option(at) => self
                .options
                .get(at)
                .map(|(option, value)| format!("{}:{value}", option.id))
                .unwrap_or_default(),
            Field::FormOptions => self.form_options.clone(),
        }
    }

    pub(crate) fn with_text(&self, field: Field, text: &str) -> Option<Self> {
        let mut request = self.clone();
        match field {
            Field::Input(at) => text.clone_into(request.inputs.get_mut(at)?),
            Field::Option(at) => {
                text.split_once(':')?.1.clone_into(&mut request.options.get_mut(at)?.1)
            }
            Field::FormOptions => text.clone_into(&mut request.form_options),
        }
        Some(request)
    }

    /// Puts a mistake in `field` into words. `explain` gets the mistake's kind and the word that it
    /// points at, already quoted.
    pub fn mistake<K>(
        &self,
        field: Field,
        mistake: Mistake<K>,
        explain: impl FnOnce(&K, &str) -> Explained,
    ) -> FieldMistake {
        let word = quote(mistake.span.of(&self.text(field)));
        FieldMistake { field, mistake: Box::new(mistake.map(|kind| explain(&kind, &word))) }
    }
}

pub type Read = Result<Question, FieldMistake>;
type Answered = Result<Answer, FieldMistake>;

/// A request that has been read and only needs working out.
pub struct Question(Box<dyn FnOnce(&Context) -> Answered>);

impl Question {
    pub fn new(answer: impl FnOnce(&Context) -> Answered + 'static) -> Self {
        Self(Box::new(answer))
    }

    pub fn answer(self, cx: &Context) -> Answered {
        self.0(cx)
    }
}

pub struct Answer {
    pub report: Report,
    /// The answer as JSON, which is null unless [`Context::wants_json`] is set.
    pub json: serde_json::Value,
    /// The same request with every default written out, if the answer has buttons.
    pub replay: Option<Request>,
    /// The request that runs what a search found.
    pub found: Option<Request>,
    pub actions: Vec<Action>,
}

/// What a player can do next with an answer or a refusal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Edit,
    Compare,
    Details,
    /// Show the answer as an animation.
    Watch,
    /// Give a private answer again, in public.
    Post,
    /// Run the suggestion for a mistake.
    Fix,
    /// A button of the command's own. Its label is the message `button-{id}`.
    Run(String),
}
