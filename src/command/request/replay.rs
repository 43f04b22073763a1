//! The replay line: a request as the slash command that asks it.
//!
//! It reads back as people paste it: in either language, fenced or not, with spaces after colons.

use std::fmt;

use super::table::{Command, OPTIONS, Request};
use crate::param::{AnyParam, Kind, Values};
use crate::phrase::{Choice, Language, Span, key};

/// An invisible character that tells typed text from the line's own field names and spaces.
const GUARD: char = '\u{2060}';

fn names(command: &Command) -> impl Iterator<Item = &'static str> {
    let inputs = command.inputs.iter().map(|input| input.id);
    inputs.chain(command.options.iter().map(|option| option.id))
}

impl Request {
    /// `None` for anything but one whole line of `command`. Inputs that it lacks are left out.
    pub fn parse(command: &'static Command, text: &str) -> Option<Self> {
        let line = unfenced(text).strip_prefix('/')?;
        let (language, rest) = Language::ALL
            .iter()
            .find_map(|&language| Some((language, after_name(command, line, language)?)))?;
        let fields = fields(command, rest, language)?;
        let field =
            |id: &str| fields.iter().find(|it| it.0 == id).map(|it| it.1.replace(GUARD, ""));
        let option = |&(id, ref typed): &(&str, String)| {
            let option = *command.options.iter().find(|option| option.id == id)?;
            let typed = &typed.replace(GUARD, "");
            Some((option, choice_id(command, option, typed).unwrap_or(typed).to_owned()))
        };
        let options = fields.iter().filter_map(option).collect();
        let mut request = Self { options, ..Self::from_arguments(command, field) };
        let gathered =
            fields.iter().find(|it| it.0 == OPTIONS).and_then(|it| unlisted(command, &it.1));
        if let Some(gathered) = gathered.filter(|all| all.iter().all(|it| field(it.0.id).is_none()))
        {
            request.options.extend(gathered);
            request.form_options.clear();
        }
        request
            .options
            .sort_by_key(|(option, _)| command.options.iter().position(|it| it == option));
        Some(request)
    }
}

/// The options in a text that holds nothing but `name:value` for options that Discord does not list.
fn unlisted(command: &Command, text: &str) -> Option<Vec<(AnyParam, String)>> {
    let named = |name: &str| command.option(name).filter(|&it| it.id == name && !command.lists(it));
    let (pairs, mut values) = (Values::pairs(named, text).ok()?, Values::default());
    let read = |(option, value): (AnyParam, Span)| {
        values.text(option.id).is_none().then_some(())?;
        values.read(option, value.of(text)).ok().map(|()| (option, value.of(text).to_owned()))
    };
    pairs
        .into_iter()
        .map(read)
        .collect::<Option<Vec<_>>>()
        .filter(|all| !all.is_empty() && !text.contains(GUARD))
}

/// Each field of a line with its id. A form's options come last, and keep their own names.
fn fields(
    command: &Command,
    text: &str,
    language: Language,
) -> Option<Vec<(&'static str, String)>> {
    // An English line may hold `мана:0` as part of an input, where it has to stay.
    let named = |name: &str| {
        let id =
            names(command).find(|&id| id == name || command.messages.is_named(language, id, name));
        id.or((name == OPTIONS || name == command.messages.name(language, OPTIONS))
            .then_some(OPTIONS))
    };
    let mut fields: Vec<(&'static str, String)> = Vec::new();
    for word in text.split_inclusive(char::is_whitespace) {
        let has = |id| fields.iter().any(|it| it.0 == id);
        let field = word.split_once(':').and_then(|(name, value)| Some((named(name)?, value)));
        match field.filter(|_| !has(OPTIONS)) {
            Some((id, _)) if has(id) => return None,
            Some((id, value)) => fields.push((id, value.to_owned())),
            None => fields.last_mut()?.1.push_str(word),
        }
    }
    Some(fields.into_iter().map(|(id, text)| (id, text.trim().to_owned())).collect())
}

/// A code block may name its language on its first line.
fn unfenced(text: &str) -> &str {
    let text = text.trim();
    let block = text.strip_prefix("```").and_then(|block| block.split_once('\n'));
    let block = block.filter(|(tag, _)| tag.trim().chars().all(char::is_alphanumeric));
    block.map_or(text, |(_, code)| code).trim_matches(|c: char| c.is_whitespace() || c == '`')
}

fn after_name<'a>(command: &Command, line: &'a str, language: Language) -> Option<&'a str> {
    command.id.split(' ').try_fold(line, |rest, id| {
        let (word, rest) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
        (word.to_lowercase() == command.messages.name(language, id)).then(|| rest.trim_start())
    })
}

/// The id of a choice that is given by the name that the client shows.
fn choice_id(command: &Command, option: AnyParam, typed: &str) -> Option<&'static str> {
    let Kind::Choice { family, ids } = *option.kind else { return None };
    let shown = |id| key(&command.messages.named(Language::Ukrainian, family, id));
    ids.iter().copied().find(|id| shown(id) == key(typed))
}

/// Never has two backticks in a row, and so can stand in a code block.
impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_gap = |at: usize| {
            self.command.inputs[at].is_flag
                && self.inputs[at].is_empty()
                && at + 1 < self.inputs.len()
        };
        let inputs = self.command.inputs.iter().map(|input| input.id).zip(&self.inputs);
        let inputs = inputs.enumerate().filter(|it| !is_gap(it.0)).map(|it| it.1);
        // Discord takes the options that it does not list only inside `options`.
        let (listed, others): (Vec<_>, Vec<_>) =
            self.options.iter().cloned().partition(|it| self.command.lists(it.0));
        let pairs = others.iter().map(|(option, value)| format!("{}:{value}", option.id));
        let gathered = Some(Vec::from_iter(pairs).join(" ")).filter(|text| {
            self.form_options.is_empty()
                && unlisted(self.command, text).is_some_and(|read| read == others)
        });
        let options = if gathered.is_some() { &listed } else { &self.options };
        let options = options.iter().map(|(option, value)| (option.id, value));
        write!(f, "/{}", self.command.id)?;
        for (name, value) in inputs.chain(options) {
            write!(f, " {name}:{}", guarded(self.command, value))?;
        }
        match (gathered, guarded(self.command, &self.form_options)) {
            (Some(pairs), _) => write!(f, " {OPTIONS}:{pairs}"),
            (None, typed) if typed.is_empty() => Ok(()),
            (None, typed) if unlisted(self.command, &typed).is_some() => {
                write!(f, " {OPTIONS}:{GUARD}{typed}")
            }
            (None, typed) => write!(f, " {OPTIONS}:{typed}"),
        }
    }
}

fn guarded(command: &Command, value: &str) -> String {
    let value = value.replace(GUARD, "").replace('`', &format!("{GUARD}`{GUARD}"));
    let is_name = |word: &str| names(command).chain([OPTIONS]).any(|name| name == word);
    let word = |(at, word): (usize, &str)| match word.split_once(':') {
        Some((name, rest)) if at > 0 && is_name(name) => format!("{name}{GUARD}:{rest}"),
        _ => word.to_owned(),
    };
    let words = value.split_inclusive(char::is_whitespace).enumerate().map(word);
    let edge = |c: Option<char>| c.filter(|c| c.is_whitespace()).map(|_| GUARD.to_string());
    let (start, end) = (edge(value.chars().next()), edge(value.chars().next_back()));
    start.into_iter().chain(words).chain(end).collect()
}
