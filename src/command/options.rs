//! Reads a request's options.

use super::field::{Field, FieldMistake};
use super::table::Request;
use crate::param::{OptionMistake, Values};
use crate::phrase::{Language, Mistake, Span};
use crate::report::Explained;

impl Request {
    pub fn values(&self, language: Language) -> Result<Values, FieldMistake> {
        let explained = |field, mistake| self.option_mistake(field, mistake, language);
        let mut values = self.values_apart().map_err(|(field, it)| explained(field, it))?;
        let read = values.read_pairs(self.command.options, &self.form_options);
        read.map(|()| values).map_err(|mistake| explained(Field::FormOptions, mistake))
    }

    /// The options without a form's, for a game that reads those in its own language.
    pub fn values_apart(&self) -> Result<Values, (Field, Mistake<OptionMistake>)> {
        let mut values = Values::default();
        for (at, &(param, _)) in self.options.iter().enumerate() {
            let (field, text) = (Field::Option(at), self.text(Field::Option(at)));
            let value = Span::from(param.id.len() + 1..text.len());
            values.read_at(param, &text, value).map_err(|mistake| (field, mistake))?;
        }
        Ok(values)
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

    /// All options in one text, for a form's field.
    pub fn options_text(&self) -> String {
        let fields = (0..self.options.len()).map(Field::Option).chain([Field::FormOptions]);
        Vec::from_iter(fields.map(|field| self.text(field))).join(" ").trim().to_owned()
    }
}
