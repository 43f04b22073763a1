//! Numbers and tables as each language writes them.

use crate::phrase::Language;

/// A whole number with its thousands grouped.
pub fn grouped(language: Language, number: f64) -> String {
    let separator = match language {
        Language::English => ',',
        Language::Ukrainian => '\u{a0}',
    };
    let digits = format!("{:.0}", number.abs());
    let mut text = String::from(if number.round() < 0.0 { "−" } else { "" });
    for (at, digit) in digits.char_indices() {
        if at > 0 && (digits.len() - at) % 3 == 0 {
            text.push(separator);
        }
        text.push(digit);
    }
    text
}

/// With exactly so many decimals.
pub fn fixed(language: Language, number: f64, decimals: usize) -> String {
    let text = format!("{number:.decimals$}");
    match language {
        Language::English => text,
        Language::Ukrainian => text.replace('.', ","),
    }
}

/// With up to so many decimals.
pub fn decimal(language: Language, number: f64, decimals: usize) -> String {
    let text = fixed(language, number, decimals.max(1));
    text.trim_end_matches('0').trim_end_matches(['.', ',']).to_owned()
}

/// Rows with the first column to the left and the others to the right.
pub fn columns(rows: &[Vec<String>]) -> Vec<String> {
    let width = |column: usize| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell| cell.chars().count())
            .max()
            .unwrap_or(0)
    };
    let cell = |(column, cell): (usize, &String)| match (column, width(column)) {
        (0, width) => format!("{cell:<width$}"),
        (_, width) => format!(" {cell:>width$}"),
    };
    rows.iter()
        .map(|row| row.iter().enumerate().map(cell).collect::<String>().trim_end().to_owned())
        .collect()
}
