//! A set of options whose values have been checked.

use super::declaration::{AnyParam, Param};
use super::value::{BadValue, Value};
use crate::phrase::{Mistake, Span};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OptionMistake {
    NotAnOption,
    Twice(AnyParam),
    BadValue(AnyParam, BadValue),
}

/// Option ids with their printed values, sorted by id. Every server has one of these in memory, so
/// it is kept small.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Values(Vec<(&'static str, Box<str>)>);

impl Values {
    pub fn get<T: Value>(&self, param: &Param<T>) -> Option<T> {
        T::parse(self.text(param.any.id)?).ok()
    }

    pub fn text(&self, id: &str) -> Option<&str> {
        self.iter().find(|&(own, _)| own == id).map(|(_, text)| text)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.0.iter().map(|(id, text)| (*id, &**text))
    }

    pub fn with<T: Value>(mut self, param: &Param<T>, value: impl Into<Option<T>>) -> Self {
        self.retain(|id, _| id != param.any.id);
        if let Some(value) = value.into() {
            self.add(param.any.id, &value.print());
        }
        self
    }

    pub fn retain(&mut self, keep: impl Fn(&str, &str) -> bool) {
        self.0.retain(|(id, text)| keep(id, text));
    }

    /// These values, with `weaker` filling the gaps.
    pub fn or(mut self, weaker: &Self) -> Self {
        weaker.iter().for_each(|(id, text)| self.add(id, text));
        self
    }

    /// Does nothing if `id` has a value already.
    fn add(&mut self, id: &'static str, text: &str) {
        if let Err(at) = self.0.binary_search_by_key(&id, |&(own, _)| own) {
            self.0.reserve_exact(1);
            self.0.insert(at, (id, text.into()));
        }
    }

    /// Parses a typed value and adds it. An option may be given twice only with the same value.
    pub fn read(&mut self, param: AnyParam, typed: &str) -> Result<(), OptionMistake> {
        let text = (param.tidy)(typed.trim()).map_err(|bad| OptionMistake::BadValue(param, bad))?;
        if self.text(param.id).is_some_and(|earlier| earlier != text) {
            return Err(OptionMistake::Twice(param));
        }
        self.add(param.id, &text);
        Ok(())
    }

    /// Parses and adds the value at `span`. For an unclear number, such as `1.500k`, the mistake
    /// suggests the likely one.
    pub fn read_at(
        &mut self,
        param: AnyParam,
        text: &str,
        span: Span,
    ) -> Result<(), Mistake<OptionMistake>> {
        self.read(param, span.of(text).trim_end_matches([',', ';'])).map_err(|kind| match kind {
            OptionMistake::BadValue(_, BadValue::Count(count)) => {
                count.at(text, span).map(|_| kind)
            }
            _ => Mistake::new(kind, span),
        })
    }

    /// Adds the `name:value` pairs of a text. A value runs up to the next name.
    pub fn read_pairs(
        &mut self,
        params: &[AnyParam],
        text: &str,
    ) -> Result<(), Mistake<OptionMistake>> {
        let pairs = Self::pairs(
            |name| params.iter().copied().find(|param| param.id.eq_ignore_ascii_case(name)),
            text,
        )?;
        pairs.into_iter().try_for_each(|(param, span)| self.read_at(param, text, span))
    }

    /// The options that a text names, each with the place of its value.
    pub fn pairs(
        named: impl Fn(&str) -> Option<AnyParam>,
        text: &str,
    ) -> Result<Vec<(AnyParam, Span)>, Mistake<OptionMistake>> {
        let stray = |span| Mistake::new(OptionMistake::NotAnOption, span);
        let mut pairs: Vec<(AnyParam, Span)> = Vec::new();
        for chunk in Span::chunks(text) {
            let Some((name, _)) = chunk.of(text).split_once([':', '=']) else {
                let (_, value) = pairs.last_mut().ok_or(stray(chunk))?;
                *value = if value.start == value.end { chunk } else { value.to(chunk) };
                continue;
            };
            let value = chunk.start + name.len() + 1;
            let param = named(name).ok_or(stray(Span::from(chunk.start..value)))?;
            pairs.push((param, Span::from(value..chunk.end)));
        }
        Ok(pairs)
    }
}
