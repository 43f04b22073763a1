//! The replay line: a request written as the slash command that asks it.
//!
//! The parser accepts a line as people paste it: in either language, inside a code block or not,
//! and with spaces after colons.

use std::fmt;

use super::table::{Command, OPTIONS, Request};
use crate::param::{AnyParam, Kind, Values};
use crate::phrase::{Choice, Language, Span, key};

/// An invisible character (the word joiner). It marks typed text that would otherwise be taken for
/// one of the line's own field names, or be trimmed as space.
const GUARD: char = '\u{2060}';

fn names(command: &Command) -> impl Iterator<Item = &'static str> {
    let inputs = command.inputs.iter().map(|input| input.id);
    inputs.chain(command.options.iter().map(|option| option.id))
}

impl Request {
    /// Parses a replay line, or returns `None` if `text` is anything but one line of `command`. The
    /// line need not have all the command's inputs.
    pub fn parse(command: &'static Command, text: &str) -> Option<Self> {
        let line = unfenced(text).strip_prefix('/')?;
        let (language, rest) = Language::ALL
            .iter()
            .find_map(|&language| Some((language, after_name(command, line, language)?)))?;
        let fields = fields(command, rest, language)?;
        let field = |id: &str| {
            fields.iter().find(|(own, _)| *own == id).map(|(_, typed)| typed.replace(GUARD, ""))
        };
        let option = |&(id, ref typed): &(&str, String)| {
            let option = *command.options.iter().find(|option| option.id == id)?;
            let typed = &typed.replace(GUARD, "");
            Some((option, choice_id(command, option, typed).unwrap_or(typed).to_owned()))
        };
        let options = fields.iter().filter_map(option).collect();
        let mut request = Self { options, ..Self::from_arguments(command, field) };
        let gathered = fields
            .iter()
            .find(|(id, _)| *id == OPTIONS)
            .and_then(|(_, typed)| unlisted(command, typed));
        if let Some(gathered) =
            gathered.filter(|all| all.iter().all(|(option, _)| field(option.id).is_none()))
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

/// Reads `text` as `name:value` pairs of options that Discord does not list one by one. Returns
/// `None` if it holds anything else, such as a repeated option, a bad value or a `GUARD`.
fn unlisted(command: &Command, text: &str) -> Option<Vec<(AnyParam, String)>> {
    let named = |name: &str| {
        command.option(name).filter(|&option| option.id == name && !command.lists(option))
    };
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

/// Splits a line into its fields, each as an id and a text. The `options` field takes the rest of
/// the line, with the names in it. Returns `None` if a field is repeated or text precedes the
/// first.
fn fields(
    command: &Command,
    text: &str,
    language: Language,
) -> Option<Vec<(&'static str, String)>> {
    // Only ids and the names in the line's own language start a field. An English line may hold
    // `мана:0` as part of an input, where it has to stay.
    let named = |name: &str| {
        let id =
            names(command).find(|&id| id == name || command.messages.is_named(language, id, name));
        id.or((name == OPTIONS || name == command.messages.name(language, OPTIONS))
            .then_some(OPTIONS))
    };
    let mut fields: Vec<(&'static str, String)> = Vec::new();
    for word in text.split_inclusive(char::is_whitespace) {
        let has = |id| fields.iter().any(|(own, _)| *own == id);
        let field = word.split_once(':').and_then(|(name, value)| Some((named(name)?, value)));
        match field.filter(|_| !has(OPTIONS)) {
            Some((id, _)) if has(id) => return None,
            Some((id, value)) => fields.push((id, value.to_owned())),
            None => fields.last_mut()?.1.push_str(word),
        }
    }
    Some(fields.into_iter().map(|(id, text)| (id, text.trim().to_owned())).collect())
}

/// Strips the backticks around a line, and the language tag that a code block may start with.
fn unfenced(text: &str) -> &str {
    let text = text.trim();
    let block = text.strip_prefix("```").and_then(|block| block.split_once('\n'));
    let block = block.filter(|(tag, _)| tag.trim().chars().all(char::is_alphanumeric));
    block.map_or(text, |(_, code)| code).trim_matches(|c: char| c.is_whitespace() || c == '`')
}

/// Returns the rest of `line`, if it starts with the command's name in this language.
fn after_name<'a>(command: &Command, line: &'a str, language: Language) -> Option<&'a str> {
    command.id.split(' ').try_fold(line, |rest, id| {
        let (word, rest) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
        (word.to_lowercase() == command.messages.name(language, id)).then(|| rest.trim_start())
    })
}

/// Returns the id of a choice that is given by its Ukrainian label, as Discord's client shows it.
fn choice_id(command: &Command, option: AnyParam, typed: &str) -> Option<&'static str> {
    let Kind::Choice { family, ids } = *option.kind else { return None };
    let shown = |id| key(&command.messages.named(Language::Ukrainian, family, id));
    ids.iter().copied().find(|id| shown(id) == key(typed))
}

/// Writes the replay line. It never has two backticks in a row, so it can stand in a code block.
impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_gap = |at: usize| {
            self.command.inputs[at].is_flag
                && self.inputs[at].is_empty()
                && at + 1 < self.inputs.len()
        };
        let inputs = self.command.inputs.iter().map(|input| input.id).zip(&self.inputs);
        let inputs = inputs.enumerate().filter(|&(at, _)| !is_gap(at)).map(|(_, input)| input);
        // Discord takes the options that it does not list only inside `options`.
        let (listed, others): (Vec<_>, Vec<_>) =
            self.options.iter().cloned().partition(|&(option, _)| self.command.lists(option));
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

/// Puts a `GUARD` into a typed value wherever the parser would otherwise change it: around
/// backticks, between a field's name and a colon, and beside space at either end.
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
