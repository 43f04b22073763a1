//! A replay line as people paste it: in either language, fenced or not, with spaces after colons.

use super::replay::{FORM_OPTIONS, GUARD};
use super::table::{Command, Request};
use crate::param::{AnyParam, Kind};
use crate::phrase::{Choice, Language, key};
use crate::report::{quote, say};

impl Request {
    /// The request of a pasted line, if it is a line of this command.
    pub fn pasted(command: &'static Command, text: &str) -> Option<Self> {
        let fields = fields(command, text)?;
        Some(Self::new(command, []).under(command, &fields))
    }

    /// If its first input is a line of `command`, that line's request, with the gaps filled from
    /// this one.
    pub fn with_pasted(mut self, command: &'static Command, language: Language) -> Self {
        let Some(fields) = fields(command, self.input(0)) else { return self };
        let line = std::mem::take(&mut self.inputs[0]);
        for (input, typed) in command.inputs.iter().zip(&self.inputs) {
            // Discord demands something in a required option, so a dash or a dot is no loss.
            let is_lost = |own| own != typed.trim() && typed.contains(char::is_alphanumeric);
            if value(&fields, input.id).is_some_and(is_lost) && *typed != line {
                let option = command.messages.name(language, input.id);
                let typed = quote(typed);
                self.notes.push(say!(language, "pasted-unused", option = option, typed = typed));
            }
        }
        self.under(command, &fields)
    }

    fn under(self, command: &'static Command, fields: &[(&str, String)]) -> Self {
        let own_form = value(fields, FORM_OPTIONS).unwrap_or_default();
        let is_set = |id: &str| {
            value(fields, id).is_some()
                || own_form.split_whitespace().any(|word| option_named(word) == Some(id))
        };
        let argument = |id: &str| {
            let input = command.inputs.iter().position(|input| input.id == id);
            let option = self.options.iter().find(|(it, _)| it.id == id && !is_set(id));
            let outer = input.and_then(|at| self.inputs.get(at)).or(option.map(|(_, text)| text));
            value(fields, id).map(str::to_owned).or(outer.cloned())
        };
        let mut is_kept = true;
        let outer_form = self.form_options.split_whitespace().filter(|word| {
            is_kept = option_named(word).map_or(is_kept, |id| !is_set(id));
            is_kept
        });
        let form_options = Vec::from_iter(outer_form.chain(own_form.split_whitespace())).join(" ");
        let request = Self::from_arguments(command, argument);
        Self { form_options, notes: self.notes, ..request }
    }
}

fn option_named(word: &str) -> Option<&str> {
    word.split_once([':', '=']).map(|(name, _)| name)
}

fn value<'a>(fields: &'a [(&str, String)], id: &str) -> Option<&'a str> {
    fields.iter().find(|(own, _)| *own == id).map(|(_, text)| text.as_str())
}

/// Each field of the line with its id. `None` for anything but one whole line of `command`.
fn fields(command: &Command, text: &str) -> Option<Vec<(&'static str, String)>> {
    let line = unfenced(text).strip_prefix('/')?;
    // A search's reply has the line of what it found after its own.
    let found = format!("/{} {}:", command.id, command.inputs.first()?.id);
    let is_own = Language::ALL.iter().any(|&it| after_name(command, line, it).is_some());
    let line = line.find(&found).filter(|_| !is_own).map_or(line, |at| &line[at + 1..]);
    let (language, rest) = Language::ALL
        .iter()
        .find_map(|&language| Some((language, after_name(command, line, language)?)))?;
    // An English line may hold `мана:0` as part of an input, where it has to stay.
    let named = |word: &str| {
        let (name, _) = word.split_once(':')?;
        let inputs = command.inputs.iter().map(|input| input.id);
        let mut ids = inputs.chain(command.options.iter().map(|option| option.id));
        let id = ids.find(|&id| id == name || command.messages.name(language, id) == name);
        id.or((name == FORM_OPTIONS).then_some(FORM_OPTIONS))
    };
    let mut fields: Vec<(&'static str, String)> = Vec::new();
    for word in rest.trim_start().split_inclusive(char::is_whitespace) {
        match named(word).filter(|_| value(&fields, FORM_OPTIONS).is_none()) {
            Some(id) if value(&fields, id).is_some() => return None,
            Some(id) => fields.push((id, word.split_once(':')?.1.to_owned())),
            None => fields.last_mut()?.1.push_str(word),
        }
    }
    for (id, text) in &mut fields {
        let typed = text.trim().replace(GUARD, "");
        let option = command.options.iter().find(|option| option.id == *id);
        *text = option.and_then(|&it| choice_id(command, it, &typed)).map_or(typed, str::to_owned);
    }
    Some(fields)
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
