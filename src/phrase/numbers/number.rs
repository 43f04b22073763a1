//! Numbers as people write them: `1.234.567`, `1 234`, `2,5k`.

use crate::phrase::{Mistake, Span};

/// Which neighbour a count belongs to, by the way it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lean {
    /// The count belongs to the name before it, as `x3` and `(3)` do.
    Back,
    /// The count belongs to the name after it, as `3x` and `three` do.
    Forward,
    Neither,
}

/// How a number was written. Plain digits may say "which one", as in `barracks 2`, as well as "how
/// many".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    InDigits,
    InBrackets,
    /// The number can only be a count: it has an `x` or a suffix, is in words, or is in a table's
    /// column.
    AsCount,
}

/// Why a number is not plainly a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountMistake {
    /// The dot in a number such as `1.500k` could be a decimal point or group thousands. This holds
    /// both readings, the smaller first.
    TwoReadings(u64, u64),
    NotWhole,
    Zero,
    /// A range, such as `2-3` or `2 to 3`.
    Range,
    /// The number has no name beside it that still needs a count.
    Stray,
    /// It stands between two names and could belong to either.
    Ambiguous,
    /// A word that dictation writes for this number.
    SoundsLike(u64),
}

impl CountMistake {
    /// The mistake, with the likelier number offered in place of what was typed.
    pub fn at(self, text: &str, span: Span) -> Mistake<Self> {
        let mistake = Mistake::new(self, span);
        let (Self::TwoReadings(likely, _) | Self::SoundsLike(likely)) = self else {
            return mistake;
        };
        let times = if span.of(text).starts_with(['x', 'х', '×', '*']) { "x" } else { "" };
        mistake.replacing(text, &format!("{times}{likely}"))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Number {
    /// Digits, with the dots, commas and spaces between them, or the hyphen of a range.
    pub(crate) digits: String,
    /// The power of ten that a suffix such as `k` adds.
    pub(crate) zeros: usize,
    pub lean: Lean,
    pub written: Written,
}

impl Number {
    /// Whether it can follow the colon of a clock time, as `05` and `09.23` can.
    pub fn is_clock_seconds(&self) -> bool {
        self.digits.split('.').next().is_some_and(|whole| whole.len() == 2 && whole < "60")
    }

    /// Reads a number that may have a fraction. The whole reading comes first, so `1,790` is 1790,
    /// while `12.5` is twelve and a half.
    pub fn amount(&self) -> Option<f64> {
        match self.whole() {
            Ok(whole) => Some(whole as f64),
            Err(CountMistake::NotWhole) => self.decimal(),
            Err(_) => None,
        }
    }

    /// The whole number meant. One beyond `u64` comes out as `u64::MAX`, which every limit refuses.
    pub fn whole(&self) -> Result<u64, CountMistake> {
        if self.digits.contains('-') {
            return Err(CountMistake::Range);
        }
        let grouped = self.grouped().map(|digits| scaled(&digits, self.zeros));
        let decimal = self.halves().and_then(|(whole, fraction)| {
            let fraction = fraction.trim_end_matches('0');
            let zeros = self.zeros.checked_sub(fraction.len())?;
            Some(scaled(&[whole, fraction].concat(), zeros))
        });
        match (decimal, grouped) {
            // Only a number with a suffix is unclear, since nobody writes 5.000 for five.
            (Some(small), Some(large)) if small != large && self.zeros > 0 => {
                Err(CountMistake::TwoReadings(small, large))
            }
            (_, Some(number)) | (Some(number), None) => Ok(number),
            (None, None) => Err(CountMistake::NotWhole),
        }
    }

    /// The number with its dot or comma taken as a decimal point.
    pub fn decimal(&self) -> Option<f64> {
        let (whole, fraction) = self.halves()?;
        format!("{whole}.{fraction}0e{}", self.zeros).parse().ok()
    }

    /// Whether it could also be two numbers: it has a space, comma or dot in it, and no suffix.
    pub fn may_be_two(&self) -> bool {
        self.digits.contains([' ', ',', '.']) && self.zeros == 0
    }

    /// The digits alone, if there is one kind of separator and it groups thousands.
    fn grouped(&self) -> Option<String> {
        let Some(separator) = self.digits.chars().find(|c| !c.is_ascii_digit()) else {
            return Some(self.digits.clone());
        };
        let mut groups = self.digits.split(separator);
        let leads = groups.next().is_some_and(|first| first.len() <= 3 && !first.starts_with('0'));
        let follow =
            groups.all(|group| group.len() == 3 && group.bytes().all(|b| b.is_ascii_digit()));
        (leads && follow).then(|| self.digits.replace(separator, ""))
    }

    /// Splits the digits into those before and after a decimal point, if there is at most one.
    fn halves(&self) -> Option<(&str, &str)> {
        let (whole, fraction) = self.digits.split_once(['.', ',']).unwrap_or((&self.digits, ""));
        let is_plain = whole.bytes().chain(fraction.bytes()).all(|b| b.is_ascii_digit());
        is_plain.then_some((whole, fraction))
    }
}

fn scaled(digits: &str, zeros: usize) -> u64 {
    [digits, &"0".repeat(zeros)].concat().parse().unwrap_or(u64::MAX)
}
