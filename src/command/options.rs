//! Reads a request's options.

use super::context::Context;
use super::field::{Field, FieldMistake};
use super::table::Request;
use crate::param::{AnyParam, Kind, OptionMistake, Values};
use crate::phrase::{Choice, Language, Mistake, Span, key};
use crate::report::Explained;

impl Request {
    pub fn values(&self, language: Language) -> Result<Values, FieldMistake> {
        let explained = |field, mistake| self.option_mistake(field, mistake, language);
        let mut values = self.values_apart().map_err(|it| explained(it.0, it.1))?;
        let text = &self.form_options;
        let read = Values::pairs(self.command.options, text).and_then(|pairs| {
            pairs.into_iter().try_for_each(|(param, at)| self.add(&mut values, param, text, at))
        });
        read.map(|()| values).map_err(|mistake| explained(Field::FormOptions, mistake))
    }

    /// The options without a form's, for a game that reads those in its own language.
    pub fn values_apart(&self) -> Result<Values, Box<(Field, Mistake<OptionMistake>)>> {
        let mut values = Values::default();
        for (at, &(param, _)) in self.options.iter().enumerate() {
            let (field, text) = (Field::Option(at), self.text(Field::Option(at)));
            let value = Span::from(param.id.len() + 1..text.len());
            self.add(&mut values, param, &text, value)
                .map_err(|mistake| Box::new((field, mistake)))?;
        }
        Ok(values)
    }

    /// Adds a value, which for a choice may also be its label in any language.
    fn add(
        &self,
        values: &mut Values,
        param: AnyParam,
        text: &str,
        span: Span,
    ) -> Result<(), Mistake<OptionMistake>> {
        values.read_at(param, text, span).or_else(|mistake| {
            let id = self.labelled(param, span.of(text)).ok_or(mistake)?;
            values.read(param, id).map_err(|kind| Mistake::new(kind, span))
        })
    }

    fn labelled(&self, param: AnyParam, typed: &str) -> Option<&'static str> {
        let Kind::Choice { family, ids } = param.kind else { return None };
        let typed = key(typed.trim_end_matches([',', ';']));
        let label = |language, id| key(&self.command.messages.named(language, family, id));
        ids.iter().copied().find(|id| Language::ALL.iter().any(|&it| label(it, id) == typed))
    }

    pub fn option_mistake(
        &self,
        field: Field,
        mistake: Mistake<OptionMistake>,
        language: Language,
    ) -> FieldMistake {
        let (messages, options) = (self.command.messages, self.command.options);
        self.mistake(field, mistake, |&kind, word| {
            Explained::option(language, messages, kind, word, options)
        })
    }

    /// As it was meant when its replay line was written, whatever the server has added since.
    pub fn as_answered(self, cx: &Context) -> Self {
        self.with_additions(cx, |option, _| Some(option.default?()))
    }

    /// With the additions that the server's defaults bring, so that its replay line names them.
    pub(super) fn with_default_additions(self, cx: &Context) -> Self {
        self.with_additions(cx, |_, default| Some(default.to_owned()))
    }

    fn with_additions(mut self, cx: &Context, value: fn(AnyParam, &str) -> Option<String>) -> Self {
        let defaults = cx.defaults();
        for &option in self.command.options.iter().filter(|option| option.is_addition) {
            if !self.names(option.id) {
                let value = defaults.text(option.id).and_then(|default| value(option, default));
                self.options.extend(value.map(|value| (option, value)));
            }
        }
        self
    }

    pub(super) fn names(&self, option: &str) -> bool {
        let is_named = |word: &str| word.split([':', '=']).next() == Some(option);
        self.options_text().split_whitespace().any(is_named)
    }

    /// All options in one text, for a form's field.
    pub fn options_text(&self) -> String {
        let fields = (0..self.options.len()).map(Field::Option).chain([Field::FormOptions]);
        Vec::from_iter(fields.map(|field| self.text(field))).join(" ").trim().to_owned()
    }
}
