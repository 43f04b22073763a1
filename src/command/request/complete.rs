//! What autocomplete offers for the text of `options`.

use super::table::Request;
use crate::command::context::Context;
use crate::param::{AnyParam, Kind, Values};

impl Request {
    /// Returns the ways to finish the last word of the `options` field: an option's name or, after
    /// a colon, its value. Each is the whole text of the field.
    pub fn complete_options(&self, given: &Values, cx: &Context) -> Vec<String> {
        let (command, typed) = (self.command, &self.form_options);
        let word = typed.rsplit(' ').next().unwrap_or_default();
        let before = &typed[..typed.len() - word.len()];
        let values = |option: AnyParam, begun: &str| match *option.kind {
            Kind::Choice { ids, .. } => Vec::from_iter(ids.iter().map(|&id| id.to_owned())),
            Kind::Flag => vec![true.to_string()],
            Kind::Name => command.handler.complete_option(option, begun, given, cx),
            _ => Vec::new(),
        };
        let choices = if let Some((name, begun)) = word.split_once([':', '=']) {
            let mut values =
                command.option(name).map(|option| values(option, begun)).unwrap_or_default();
            values.retain(|value| value.to_lowercase().starts_with(&begun.to_lowercase()));
            values.into_iter().map(|value| format!("{name}:{value}")).collect()
        } else {
            let earlier = Self { form_options: before.to_owned(), ..self.clone() };
            let unused = command
                .options
                .iter()
                .filter(|&&option| !command.lists(option) && !earlier.names(option.id));
            let name = |option: &AnyParam| {
                let mut names =
                    [command.messages.name(cx.language, option.id), option.id.to_owned()]
                        .into_iter();
                names
                    .find(|name| name.starts_with(&word.to_lowercase()))
                    .map(|name| format!("{name}:"))
            };
            Vec::from_iter(unused.filter_map(name))
        };
        choices.into_iter().map(|choice| format!("{before}{choice}")).collect()
    }
}
