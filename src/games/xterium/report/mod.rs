//! Xterium results in words.

mod battle;
mod chart;
mod compare;
mod details;
mod mistake;
mod why;

pub use battle::battle;
pub use compare::comparison;
pub use mistake::explain;

use crate::games::xterium::engine::{
    Battle, Estimate, Reading, Side, Sides, Sizing, Spread, UnitId,
};
use crate::games::xterium::words::say;
use crate::phrase::{Choice, Language};
use crate::report::figures::{compact, decimal, percent};
use crate::report::mistake::assumed;
use crate::report::{Source, quote};

/// A list longer than this ends in "and 3 more".
const MOST_LISTED: usize = 4;
/// Likewise for the entries of a report that were left out.
const MOST_SKIPPED: usize = 10;

/// One battle worked out, and the language to tell of it in.
pub struct BattleView<'a> {
    pub language: Language,
    /// With the attacker's fleet as sized, if it was.
    pub battle: Battle<'a>,
    pub estimate: Estimate,
    pub sizing: Option<Sizing>,
    pub readings: Sides<&'a Reading>,
    pub bounce_source: Source,
}

impl BattleView<'_> {
    fn name(&self, unit: UnitId) -> &str {
        self.battle.catalog[unit].name(self.language)
    }

    fn names(&self, units: &[UnitId]) -> String {
        self.listed(units.iter().map(|&unit| self.name(unit).to_owned()).collect())
    }

    fn listed(&self, items: Vec<String>) -> String {
        self.listed_up_to(MOST_LISTED, items)
    }

    fn listed_up_to(&self, most: usize, items: Vec<String>) -> String {
        match items.split_at_checked(most).filter(|(_, rest)| rest.len() > 1) {
            Some((first, rest)) => {
                say!(self.language, "battle-and-more", list = first.join(", "), count = rest.len())
            }
            None => items.join(", "),
        }
    }

    fn amount(&self, amount: f64) -> String {
        compact(self.language, amount)
    }

    fn percent(&self, share: f64) -> String {
        percent(self.language, share)
    }

    /// The range in brackets, or nothing where it would only repeat the mean.
    fn range(&self, spread: Spread) -> String {
        let [low, high] = [spread.low, spread.high].map(|end| self.amount(end));
        match spread.low {
            _ if low == high && low == self.amount(spread.mean) => String::new(),
            // The few runs outside the range have moved the mean.
            _ if low == high => {
                format!(" ({})", say!(self.language, "battle-mostly", amount = low))
            }
            ..0.0 => format!(" ({low} … {high})"),
            _ => format!(" ({low}–{high})"),
        }
    }

    fn spread(&self, spread: Spread) -> String {
        self.amount(spread.mean) + &self.range(spread)
    }

    /// How the fleets were read, where that is not plain.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        for reading in Side::ALL.iter().map(|&side| self.readings[side]) {
            notes.extend(assumed(self.language, &reading.assumptions, |unit| self.name(unit)));
            if !reading.skipped.is_empty() {
                let entries = reading.skipped.iter().map(|it| quote(it)).collect();
                let entries = self.listed_up_to(MOST_SKIPPED, entries);
                notes.push(say!(self.language, "battle-skipped", entries = entries));
            }
            notes.extend(reading.lacks_defence.then(|| say!(self.language, "battle-no-defence")));
            notes.extend(reading.has_missiles.then(|| say!(self.language, "battle-missiles")));
            notes.extend(reading.has_satellites.then(|| say!(self.language, "battle-satellites")));
        }
        let is_pasted = self.readings.attacker.is_pasted || self.readings.defender.is_pasted;
        notes.extend(is_pasted.then(|| say!(self.language, "battle-pasted")));
        notes
    }

    /// The title, with what the battle was fought without.
    fn qualified(&self, mut title: String, other: Option<&Self>) -> String {
        let readings = [self.readings.attacker, self.readings.defender];
        let readings = readings.into_iter().chain(other.map(|it| it.readings.attacker));
        let count: usize = readings.map(|reading| reading.skipped.len()).sum();
        if count > 0 {
            title = say!(self.language, "battle-title-skipped", title = title, count = count);
        }
        if self.readings.defender.lacks_defence {
            title = say!(self.language, "battle-title-no-defence", title = title);
        }
        title
    }

    fn footnote(&self) -> String {
        let (language, bounce) = (self.language, self.battle.bounce.percent());
        let share =
            self.bounce_source.describe(language, format!("{}%", decimal(language, bounce, 6)));
        let bounce = say!(language, "battle-bounce", share = share);
        format!("{}\n{bounce}", say!(language, "battle-estimate"))
    }
}
