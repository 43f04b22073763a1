//! Options written as `name:value name:value`.

use super::{Choice, Mistake, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionFault<N> {
    NotAnOption,
    Twice(N),
    BadValue(N),
}

/// The options in a text, with their values still as typed.
pub struct Pairs<'a, N> {
    text: &'a str,
    values: Vec<(N, Span)>,
}

impl<'a, N: Choice + PartialEq> Pairs<'a, N> {
    /// A value runs up to the next name. `ids` are the names that are allowed.
    pub fn read(text: &'a str, ids: &[&str]) -> Result<Self, Mistake<OptionFault<N>>> {
        let mut values: Vec<(N, Span)> = Vec::new();
        for chunk in Span::chunks(text) {
            let stray = |span| Mistake::new(OptionFault::NotAnOption, span);
            let Some((typed, _)) = chunk.of(text).split_once([':', '=']) else {
                let (_, value) = values.last_mut().ok_or(stray(chunk))?;
                *value = if value.start == value.end { chunk } else { value.to(chunk) };
                continue;
            };
            let colon = chunk.start + typed.len();
            let name = N::from_id(&typed.replace('-', "_")).filter(|name| ids.contains(&name.id()));
            let name = name.ok_or(stray(Span::from(chunk.start..colon + 1)))?;
            values.push((name, Span::from(colon + 1..chunk.end)));
        }
        Ok(Self { text, values })
    }

    pub fn get<T: PartialEq>(
        &self,
        name: N,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Mistake<OptionFault<N>>> {
        let mut found = None;
        for &(_, span) in self.values.iter().filter(|(each, _)| *each == name) {
            let value = parse(span.of(self.text).trim_end_matches([',', ';']))
                .ok_or(Mistake::new(OptionFault::BadValue(name), span))?;
            if found.as_ref().is_some_and(|earlier| *earlier != value) {
                return Err(Mistake::new(OptionFault::Twice(name), span));
            }
            found = Some(value);
        }
        Ok(found)
    }
}
