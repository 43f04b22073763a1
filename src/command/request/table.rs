//! A command as a game declares it, a request for it, and its answer.

use std::fmt;

use super::field::{Field, FieldMistake};
use crate::command::context::Context;
use crate::param::{AnyParam, Kind, Param, Value, Values};
use crate::phrase::{Choice, Language, Mistake, Span};
use crate::report::{Explained, Messages, Report, quote};
use crate::store::Profile;

/// One row of the table. It gives the slash command, the terminal's subcommand, the form and the
/// replay line. Its names and descriptions are the messages `name-*`, `about-*` and `field-*`.
#[derive(Clone, Copy)]
pub struct Command {
    /// Its name. A subcommand's follows that of its group, after a space.
    pub id: &'static str,
    pub messages: &'static Messages,
    pub inputs: &'static [Input],
    pub options: &'static [AnyParam],
    /// The options that Discord lists one by one, if not all. The others go into its `options`.
    pub listed: Option<&'static [AnyParam]>,
    /// Options that every whole replay line of it has ever named, which tells one from a command that was typed.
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
            Language::ALL.iter().any(|&it| self.messages.is_named(it, option.id, &name))
        };
        self.options.iter().copied().find(is_named)
    }
}

/// What a command does. A function will do for one that only answers.
pub trait Handler: Sync {
    fn read(&self, request: &Request, cx: &Context) -> Read;

    /// Another command whose replay line may be pasted as the first input.
    fn also_takes(&self) -> Option<&'static Command> {
        None
    }

    /// Ways to finish the input at a place, given the options chosen so far.
    fn complete(&self, _input: usize, _typed: &str, _: &Values, _: &Context) -> Vec<String> {
        Vec::new()
    }

    /// The values to offer for an option of [`Kind::Name`], given the other options.
    fn complete_option(&self, _: AnyParam, _typed: &str, _: &Values, _: &Context) -> Vec<String> {
        Vec::new()
    }

    /// What the game itself would choose for the settings of a replay line, which can go unnamed.
    fn usual(&self, line: &Request, _: &Context) -> Values {
        line.command.usual()
    }

    /// Whether the answer would show something of the asker's profile, and so has to be private.
    fn uses_profile(&self, _: &Request, _: &Profile) -> bool {
        false
    }

    /// Texts to tap in the place of the first input, under its answers and refusals.
    fn menu(&self, _: Language) -> Vec<String> {
        Vec::new()
    }

    /// Where its first input is in a chat message, unless that is all talk.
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

/// A text in the game's own language.
#[derive(Clone, Copy)]
pub struct Input {
    pub id: &'static str,
    pub kind: Kind,
    pub is_required: bool,
    /// In the terminal it is a flag, not a positional argument.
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
    /// The text of `options`, which a form and a slash command have for any option at all.
    pub form_options: String,
    /// Whether it was answered before. The settings that it leaves out are then the game's own,
    /// whatever the server has chosen since.
    pub is_replay: bool,
    /// What the reply has to say about where the inputs came from. No part of the replay line.
    pub notes: Vec<String>,
    /// The player's own attempt, to measure a search against. No part of the replay line either.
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

    /// From a front end's arguments, which `argument` looks up by id.
    pub fn from_arguments(
        command: &'static Command,
        argument: impl Fn(&str) -> Option<String>,
    ) -> Self {
        let inputs = command.inputs.iter().enumerate().filter_map(|(at, input)| {
            // Each flag has a meaning of its own, and so keeps its place.
            let is_gap =
                input.is_flag && command.inputs[at..].iter().any(|it| argument(it.id).is_some());
            argument(input.id).or((at == 0 || input.is_required || is_gap).then(String::new))
        });
        let options = command.options.iter().filter_map(|&it| Some((it, argument(it.id)?)));
        let form_options = argument(OPTIONS).unwrap_or_default();
        Self { options: options.collect(), form_options, ..Self::new(command, inputs) }
    }

    /// With those of `values` that its command takes, in the place of its options.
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

    /// An option's text is `name:value`.
    pub fn text(&self, field: Field) -> String {
        match field {
            Field::Input(at) => self.input(at).to_owned(),
            Field::Option(at) => self
                .options
                .get(at)
                .map(|(it, value)| format!("{}:{value}", it.id))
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

    /// `explain` gets the mistake's kind and the word that it points at, quoted.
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
    /// Null unless [`Context::wants_json`].
    pub json: serde_json::Value,
    /// The same question with every default pinned, for those that have buttons.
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
