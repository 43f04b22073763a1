//! What every report on a battle needs: its figures, and the words for them.

use super::writing::{self, MAX_LISTED, listed};
use crate::command::Context;
use crate::games::xterium::engine::{
    BOUNCE, Battle, Bonus, Chances, Estimate, Fleet, NOUNS, Outcome, Percent, Reading, Side, Sides,
    Sizing, Spread, Tech, UnitId,
};
use crate::games::xterium::words::{MESSAGES, say};
use crate::param::{AnyParam, Values};
use crate::phrase::{Amount, Case, Language};
use crate::report::figures::{compact, decimal, percent};
use crate::report::{Source, grouped};

/// If the likeliest outcome has less than this chance, the reply names no clear result.
const CLEAR: f64 = 0.6;
/// Below this chance of a win, it matters little whether the attacker draws or loses.
const HOPELESS: f64 = 0.2;

/// One battle worked out, and the language to tell of it in.
pub struct BattleView<'a> {
    pub language: Language,
    pub cx: &'a Context,
    /// The options that the user gave, without any defaults.
    pub asked: &'a Values,
    /// The battle that was fought. If "how many?" found a fleet, the attacker has that fleet.
    pub battle: Battle<'a>,
    pub estimate: Estimate,
    pub sizing: Option<Sizing>,
    pub readings: Sides<&'a [Reading]>,
}

impl BattleView<'_> {
    pub(super) fn name(&self, unit: UnitId) -> &str {
        self.battle.catalog[unit].name(self.language)
    }

    /// Names a type of unit for use after "of", "at" or "off". Ukrainian needs the genitive plural.
    pub(super) fn kind(&self, unit: UnitId) -> String {
        NOUNS.form(self.language, self.name(unit), Case::Genitive, Amount::Plural)
    }

    pub(super) fn kinds(&self, units: &[UnitId]) -> String {
        listed(self.language, MAX_LISTED, units.iter().map(|&unit| self.kind(unit)))
    }

    /// Words a fleet as the object of a sentence: "build Ion Cannon ×174", «збудуйте 174 Іонні
    /// гармати».
    pub(super) fn as_object(&self, fleet: &Fleet) -> String {
        let group = |(unit, count): (UnitId, u64)| {
            let name =
                NOUNS.form(self.language, self.name(unit), Case::Accusative, Amount::Count(count));
            say!(
                self.language,
                "battle-group",
                unit = name,
                count = grouped(self.language, count as f64)
            )
        };
        Vec::from_iter(fleet.groups().map(group)).join(", ")
    }

    /// Lists a fleet with its counts in full, so that they can be typed back.
    pub(super) fn fleet(&self, fleet: &Fleet) -> String {
        let group = |(unit, count): (UnitId, u64)| {
            format!("{} ×{}", self.name(unit), grouped(self.language, count as f64))
        };
        Vec::from_iter(fleet.groups().map(group)).join(", ")
    }

    /// Words a choice of ships, such as `Recycler ×12 or Battle Recycler ×1`.
    pub(super) fn either(&self, ships: Vec<(UnitId, f64)>) -> Option<String> {
        // Where one small ship is enough, a larger one is no alternative.
        let kinds =
            if ships.first().is_some_and(|&(_, count)| count <= 1.0) { 1 } else { ships.len() };
        let ships = ships
            .into_iter()
            .take(kinds)
            .map(|(unit, count)| self.as_object(&Fleet::from_iter([(unit, count as u64)])));
        ships.reduce(|first, second| {
            say!(self.language, "battle-either", first = first, second = second)
        })
    }

    /// Names a player: `Attacker`, or `Attacker 2` on a side of several.
    pub(super) fn player(&self, side: Side, place: usize) -> String {
        let name = MESSAGES.choice(self.language, "choice", side);
        if self.battle.players[side].len() == 1 { name } else { format!("{name} {}", place + 1) }
    }

    /// Lists the bonuses of `techs`, or returns `None` if all of them are 0.
    pub(super) fn bonus(&self, bonus: &Bonus, techs: &[Tech]) -> Option<String> {
        let part = |&tech: &Tech| {
            let percent = decimal(self.language, bonus.get(tech).get(), 2);
            format!("{} +{percent}%", MESSAGES.choice(self.language, "tech", tech))
        };
        let has_any = techs.iter().any(|&tech| bonus.get(tech) != Percent::default());
        has_any.then(|| Vec::from_iter(techs.iter().map(part)).join(" · "))
    }

    /// Returns each of a player's types with its count, and how many of it are lost.
    pub fn groups(
        &self,
        side: Side,
        place: usize,
    ) -> impl Iterator<Item = ((UnitId, u64), &Spread)> {
        self.battle.players[side][place]
            .fleet
            .groups()
            .zip(&self.estimate.losses[side].players[place])
    }

    pub(super) fn amount(&self, amount: f64) -> String {
        compact(self.language, amount)
    }

    pub(super) fn percent(&self, share: f64) -> String {
        percent(self.language, share)
    }

    /// Words the range in brackets, or gives nothing where it would only repeat the mean.
    fn range(&self, spread: Spread) -> String {
        let [low, high] = [spread.low, spread.high].map(|end| self.amount(end));
        match spread.low {
            _ if low == high && low == self.amount(spread.mean) => String::new(),
            // The few runs outside the range have moved the mean.
            _ if low == high => {
                format!(" ({})", say!(self.language, "battle-mostly", amount = low))
            }
            _ if !(spread.low..=spread.high).contains(&spread.mean) => {
                format!(" {}", say!(self.language, "battle-usually", low = low, high = high))
            }
            ..0.0 => format!(" ({low} … {high})"),
            _ => format!(" ({low}–{high})"),
        }
    }

    pub(super) fn spread(&self, spread: Spread) -> String {
        self.amount(spread.mean) + &self.range(spread)
    }

    /// Whether the attacker rarely wins, though neither a draw nor a defeat is clearly the result.
    pub(super) fn is_hopeless(&self, chances: Chances) -> bool {
        chances.of(chances.verdict()) < CLEAR && chances.wins.attacker < HOPELESS
    }

    pub(super) fn verdict(&self, chances: Chances) -> String {
        let (language, verdict) = (self.language, chances.verdict());
        let chance = self.percent(chances.of(verdict));
        match verdict {
            _ if self.is_hopeless(chances) => {
                say!(language, "battle-fails", chance = self.percent(1.0 - chances.wins.attacker))
            }
            _ if chances.of(verdict) < CLEAR => {
                say!(language, "battle-close", outcome = self.outcome(chances, verdict))
            }
            Outcome::Won(Side::Attacker) => say!(language, "battle-attacker-wins", chance = chance),
            Outcome::Won(Side::Defender) => say!(language, "battle-defender-wins", chance = chance),
            Outcome::Draw => say!(language, "battle-draw", chance = chance),
        }
    }

    /// Words one outcome with its chance, such as `Draw 45%`.
    pub(super) fn outcome(&self, chances: Chances, outcome: Outcome) -> String {
        let (language, chance) = (self.language, self.percent(chances.of(outcome)));
        match outcome {
            Outcome::Won(Side::Attacker) => say!(language, "battle-outcome-win", chance = chance),
            Outcome::Won(Side::Defender) => say!(language, "battle-outcome-loss", chance = chance),
            Outcome::Draw => say!(language, "battle-outcome-draw", chance = chance),
        }
    }

    pub(super) fn has_waves(&self) -> bool {
        self.battle.waves.get() > 1
    }

    /// Returns the word for the steps in which losses are shown: waves if there are several, or
    /// else rounds.
    pub(super) fn stage(&self) -> String {
        if self.has_waves() {
            say!(self.language, "battle-wave")
        } else {
            say!(self.language, "battle-round")
        }
    }

    /// Words the share of the defence that is repaired, such as `50–70%`.
    pub(super) fn repair(&self) -> String {
        let mut ends = self
            .battle
            .rules
            .defence_repair
            .ends()
            .map(|share| decimal(self.language, share * 100.0, 1))
            .to_vec();
        ends.dedup();
        ends.join("–") + "%"
    }

    /// Tells who chose an option's value. If nobody did, the value is our guess.
    pub(super) fn source(&self, option: AnyParam) -> Source {
        self.cx.source(self.asked, option.id).unwrap_or(Source::Guess)
    }

    /// Words the note on how the result was worked out.
    pub(super) fn method(&self) -> String {
        if self.battle.is_undefended() {
            return say!(self.language, "battle-tables");
        }
        let bounce = writing::bounce(self.language, self.battle.bounce, self.source(BOUNCE.any));
        format!("{} {bounce}", say!(self.language, "battle-method"))
    }
}
