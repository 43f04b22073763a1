//! Numbers and tables as each language writes them.

use super::say;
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

/// Writes a number with exactly `decimals` decimal places.
pub fn fixed(language: Language, number: f64, decimals: usize) -> String {
    // Adding 0 turns −0 into 0, which prints without a sign.
    let text = format!("{:.decimals$}", number + 0.0);
    match language {
        Language::English => text,
        Language::Ukrainian => text.replace('.', ","),
    }
}

/// Writes a number with up to `decimals` decimal places, dropping zeros at the end. Asking for none
/// still allows one.
pub fn decimal(language: Language, number: f64, decimals: usize) -> String {
    let text = fixed(language, number, decimals.max(1));
    text.trim_end_matches('0').trim_end_matches(['.', ',']).to_owned()
}

/// Writes a number in full below 100,000, and to three significant digits from there on: `1.23M`.
pub fn compact(language: Language, number: f64) -> String {
    let size = number.abs();
    if size < 1e5 {
        let is_fraction = size < 10.0 && number >= 0.0;
        return if is_fraction { decimal(language, number, 2) } else { grouped(language, number) };
    }
    // Rounding comes first, so that 999,900 is 1M.
    let scientific = format!("{size:.2e}");
    let (digits, power) = scientific.split_once('e').unwrap_or_default();
    let (digits, power) = (digits.parse().unwrap_or(0.0), power.parse().unwrap_or(0));
    let scaled = decimal(language, digits * 10_f64.powi(power % 3), 2);
    let text = match power / 3 {
        1 => say!(language, "thousands", number = scaled),
        2 => say!(language, "millions", number = scaled),
        3 => say!(language, "billions", number = scaled),
        4 => say!(language, "trillions", number = scaled),
        _ => format!("{}e{power}", decimal(language, digits, 2)),
    };
    if number < 0.0 { format!("−{text}") } else { text }
}

/// Writes a share from 0 to 1 as a percentage. It is never rounded to 0% or 100%, but shown as
/// `<0.1%` or `>99.9%`.
pub fn percent(language: Language, share: f64) -> String {
    match share {
        0.0 => "0%".to_owned(),
        ..0.000_5 => format!("<{}%", decimal(language, 0.1, 1)),
        0.999_5..1.0 => format!(">{}%", decimal(language, 99.9, 1)),
        _ => format!("{}%", decimal(language, share * 100.0, 1)),
    }
}

/// Pads rows into a table, with the first column aligned left and the others aligned right.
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
