//! The replay line: a request as the slash command that asks it.
//!
//! It reads back as people paste it: in either language, fenced or not, with spaces after colons.

use std::fmt;

use super::table::{Command, Request};
use crate::param::{AnyParam, Kind};
use crate::phrase::{Choice, Language, key};

/// An invisible character that tells typed text from the line's own field names and spaces.
const GUARD: char = '\u{2060}';
const FORM_OPTIONS: &str = "options";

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
        let field = |id: &str| fields.iter().find(|it| it.0 == id).map(|it| it.1.clone());
        let option = |&(id, ref typed): &(&str, String)| {
            let option = *command.options.iter().find(|option| option.id == id)?;
            Some((option, choice_id(command, option, typed).unwrap_or(typed).to_owned()))
        };
        Some(Self {
            options: fields.iter().filter_map(option).collect(),
            form_options: field(FORM_OPTIONS).unwrap_or_default(),
            ..Self::from_arguments(command, field)
        })
    }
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
            names(command).find(|&id| id == name || command.messages.name(language, id) == name);
        id.or((name == FORM_OPTIONS).then_some(FORM_OPTIONS))
    };
    let mut fields: Vec<(&'static str, String)> = Vec::new();
    for word in text.split_inclusive(char::is_whitespace) {
        let has = |id| fields.iter().any(|it| it.0 == id);
        let field = word.split_once(':').and_then(|(name, value)| Some((named(name)?, value)));
        match field.filter(|_| !has(FORM_OPTIONS)) {
            Some((id, _)) if has(id) => return None,
            Some((id, value)) => fields.push((id, value.to_owned())),
            None => fields.last_mut()?.1.push_str(word),
        }
    }
    Some(fields.into_iter().map(|(id, text)| (id, text.trim().replace(GUARD, ""))).collect())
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
        let options = self.options.iter().map(|(option, value)| (option.id, value));
        let form = Some((FORM_OPTIONS, &self.form_options)).filter(|(_, text)| !text.is_empty());
        write!(f, "/{}", self.command.id)?;
        for (name, value) in inputs.chain(options).chain(form) {
            write!(f, " {name}:{}", guarded(self.command, value))?;
        }
        Ok(())
    }
}

fn guarded(command: &Command, value: &str) -> String {
    let value = value.replace(GUARD, "").replace('`', &format!("{GUARD}`{GUARD}"));
    let is_name = |word: &str| names(command).chain([FORM_OPTIONS]).any(|name| name == word);
    let word = |(at, word): (usize, &str)| match word.split_once(':') {
        Some((name, rest)) if at > 0 && is_name(name) => format!("{name}{GUARD}:{rest}"),
        _ => word.to_owned(),
    };
    let words = value.split_inclusive(char::is_whitespace).enumerate().map(word);
    let edge = |c: Option<char>| c.filter(|c| c.is_whitespace()).map(|_| GUARD.to_string());
    let (start, end) = (edge(value.chars().next()), edge(value.chars().next_back()));
    start.into_iter().chain(words).chain(end).collect()
}
