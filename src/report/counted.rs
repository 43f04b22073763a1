//! A function for the Ukrainian messages that makes a word agree with the number before it.

use fluent_bundle::{FluentArgs, FluentValue};

use crate::phrase::Agreement;

/// The messages' function `COUNT($sight, "піксель", "пікселі", "пікселів")`, which writes a number
/// and the word that agrees with it. A fourth word is for fractions.
///
/// Fluent's own plurals cannot do this for a number that has been formatted, such as `1 478`.
pub(super) fn count<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let (number, words) = match arguments.split_first() {
        Some((FluentValue::String(number), words)) => (number.to_string(), words),
        Some((FluentValue::Number(number), words)) => (number.as_string().into_owned(), words),
        _ => return FluentValue::Error,
    };
    let last_digits = number.rsplit(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
    // The forms are in the order of `Agreement`, followed by the one for fractions.
    let place = match last_digits.parse() {
        Ok(_) if number.contains(',') => 3,
        Ok(last) => Agreement::with(last) as usize,
        Err(_) => Agreement::Many as usize,
    };
    match words.get(place).or(words.last()) {
        Some(FluentValue::String(word)) => format!("{number} {word}").into(),
        _ => FluentValue::Error,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_agrees_with_a_formatted_number() {
        for (number, word) in [
            ("232", "пікселі"),
            ("1 001", "піксель"),
            ("60–411", "пікселів"),
            ("1,1", "пікселя"),
            ("2,1 тис.", "пікселів"),
        ] {
            let arguments = [number, "піксель", "пікселі", "пікселів", "пікселя"].map(Into::into);
            assert_eq!(count(&arguments, &FluentArgs::new()), format!("{number} {word}").into());
        }
    }
}
