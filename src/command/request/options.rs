//! Reads a request's options.

use super::field::{Field, FieldMistake};
use super::table::Request;
use crate::command::context::Context;
use crate::param::{AnyParam, Kind, OptionMistake, Values};
use crate::phrase::{Choice, Language, Mistake, Span, key};
use crate::report::Explained;

impl Request {
    /// Parses all the options: those given one by one, and those in the `options` field.
    pub fn values(&self, language: Language) -> Result<Values, FieldMistake> {
        let explained = |field, mistake| self.option_mistake(field, mistake, language);
        let mut values = self.values_apart().map_err(|boxed| {
            let (field, mistake) = *boxed;
            explained(field, mistake)
        })?;
        let text = &self.form_options;
        let read = Values::pairs(|name| self.command.option(name), text).and_then(|pairs| {
            pairs.into_iter().try_for_each(|(param, at)| self.add(&mut values, param, text, at))
        });
        read.map(|()| values).map_err(|mistake| explained(Field::FormOptions, mistake))
    }

    /// Parses only the options that were given one by one. It serves a game that reads the
    /// `options` field with its own grammar.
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

    /// Returns the id of the choice whose label, in any language, is `typed`.
    fn labelled(&self, param: AnyParam, typed: &str) -> Option<&'static str> {
        let Kind::Choice { family, ids } = param.kind else { return None };
        let typed = key(typed.trim_end_matches([',', ';']));
        let label = |language, id| key(&self.command.messages.named(language, family, id));
        ids.iter()
            .copied()
            .find(|id| Language::ALL.iter().any(|&language| label(language, id) == typed))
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

    /// Marks the request as a replay, so that it means what it did when its replay line was
    /// written.
    pub fn as_answered(self) -> Self {
        Self { is_replay: true, ..self }
    }

    /// Leaves out each option that would have the same value anyway: it has the game's own value,
    /// and neither the server nor the operator has another default.
    pub fn shortened(&self, cx: &Context) -> Self {
        let (usual, defaults) =
            (self.command.handler.usual(self, &cx.for_replay(self.command.options)), cx.defaults());
        let is_usual = |(option, value): &(AnyParam, String)| {
            usual.text(option.id) == Some(value)
                && defaults.text(option.id).is_none_or(|default| default == value)
        };
        Self {
            options: self.options.iter().filter(|it| !is_usual(it)).cloned().collect(),
            ..self.clone()
        }
    }

    /// Whether the request names the option with this id, by itself or in the `options` field.
    pub(crate) fn names(&self, option: &str) -> bool {
        let is_named = |word: &str| {
            let name = word.split([':', '=']).next().unwrap_or(word);
            self.command.option(name).is_some_and(|named| named.id == option)
        };
        self.options_text().split_whitespace().any(is_named)
    }

    /// All options in one text, for a form's field.
    pub fn options_text(&self) -> String {
        let fields = (0..self.options.len()).map(Field::Option).chain([Field::FormOptions]);
        Vec::from_iter(fields.map(|field| self.text(field))).join(" ").trim().to_owned()
    }
}
