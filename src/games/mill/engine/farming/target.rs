//! The EU that a farm should make, typed for a tick or for a longer time.

use std::sync::LazyLock;

use crate::games::mill::engine::mistake::check_length;
use crate::games::mill::engine::{Mistake, MistakeKind, Ticks};
use crate::phrase::{self, Choice, CountMistake, Glossary, Number, Span, choices};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Tick,
    Second,
    Minute,
    Hour,
    GameDay,
}

choices!(Period {
    Tick => "tick",
    Second => "second",
    Minute => "minute",
    Hour => "hour",
    GameDay => "day",
});

impl Period {
    pub fn ticks(self) -> Ticks {
        match self {
            Self::Tick => Ticks(1),
            Self::Second => Ticks(20),
            Self::Minute => Ticks(1_200),
            Self::Hour => Ticks::HOUR,
            Self::GameDay => Ticks::DAY,
        }
    }
}

static PERIODS: LazyLock<Glossary<Period>> =
    LazyLock::new(|| Glossary::embedded(include_str!("periods.txt"), Period::from_id));

/// The ways to write the unit of energy. The mod exchanges EU and FE one for one.
const EU: [&str; 7] = ["eu/fe", "fe/eu", "eu", "fe", "еу", "ео", "фе"];
/// The words that may stand before a period, as in `EU per second`.
const PER: [&str; 9] = ["/", "per ", "an ", "a ", "each ", "every ", "за ", "на ", "в "];

/// The energy that a farm should make, as it was typed: `eu` in each `period`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub eu: f64,
    pub period: Period,
}

impl Target {
    /// The largest target, in EU a tick.
    pub const MAX: f64 = 1_000_000.0;

    /// Reads a target such as `32`, `2.5k`, `32 EU/t` or `640 EU per second`.
    pub fn read(text: &str) -> Result<Self, Mistake> {
        check_length(text)?;
        let plain = phrase::undecorate(text).text;
        let (span, period) = split(&plain);
        let number = Number::parse(span.of(&plain));
        if let Some(Err(mistake @ (CountMistake::TwoReadings(..) | CountMistake::Range))) =
            number.as_ref().map(Number::whole)
        {
            return Err(mistake.at(text, span).map(MistakeKind::Number));
        }
        let not_allowed = || Mistake::new(MistakeKind::Target, span);
        let eu = number.and_then(|number| number.amount()).ok_or_else(not_allowed)?;
        let period =
            period.ok_or(Mistake::new(MistakeKind::Period, (span.end..text.len()).into()))?;
        let target = Self { eu, period };
        (eu > 0.0 && target.get() <= Self::MAX).then_some(target).ok_or_else(not_allowed)
    }

    /// Returns the target in EU a tick, rounded to a hundredth and at least 0.01.
    pub fn get(self) -> f64 {
        (self.eu / self.period.ticks().0 as f64 * 100.0).round().max(1.0) / 100.0
    }
}

/// Returns the span of the number and the period that follows it. Without a period the target is
/// for a tick, and an unknown period gives `None`.
fn split(text: &str) -> (Span, Option<Period>) {
    let letters = phrase::letters(text);
    let folded: String = letters.iter().map(|&(c, _)| c).collect();
    let starts_unit = |&(_, (at, _)): &(usize, (usize, char))| {
        let starts = |word: &&str| folded[at..].starts_with(word);
        let starts_word = folded[..at].ends_with(' ') || folded[at..].starts_with('/');
        EU.iter().any(starts) || starts_word && PER.iter().any(starts)
    };
    let Some((letter, (at, _))) = folded.char_indices().enumerate().find(starts_unit) else {
        return (Span::from(0..text.len()), Some(Period::Tick));
    };
    let unit = without(&EU, &folded[at..]);
    let period =
        if unit.is_empty() { Some(Period::Tick) } else { PERIODS.find(without(&PER, unit)) };
    let (_, first_of_unit) = letters[letter];
    (Span::from(0..first_of_unit.start), period)
}

fn without<'a>(prefixes: &[&str], text: &'a str) -> &'a str {
    prefixes.iter().find_map(|prefix| text.strip_prefix(prefix)).unwrap_or(text).trim()
}
