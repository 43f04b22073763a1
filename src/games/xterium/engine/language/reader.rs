//! Gathers the entries of one text, whatever its layout.

use super::{Mistake, MistakeKind, Part, Piece, Role};
use crate::games::xterium::engine::{Amount, BATTLE_OPTIONS, Bonus, Catalog, Fleet, Side, UnitId};
use crate::phrase::{Assumption, Found, Language, Span};

const MAX_SUGGESTED: usize = 3;

/// A fleet, and what the reply has to say about how it was read.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub fleet: Fleet,
    pub assumptions: Vec<Assumption<UnitId>>,
    /// The bonuses that are given in percent.
    pub typed: Bonus,
    /// The bonuses that follow from levels of research.
    pub research: Bonus,
    /// Metal, crystal and deuterium.
    pub resources: [Option<Amount>; 3],
    /// Whether it is a spy report with sections for both ships and defence. If no unit was read
    /// from it, the planet is then known to be empty.
    pub(super) is_empty_planet: bool,
    /// Whether it is a link with levels of buildings or research. Probes see those only after the
    /// ships and defence, so such a link leaves no unit out.
    pub(super) shows_levels: bool,
    /// Whether it came from one of the game's reports, pages or links.
    pub is_pasted: bool,
    /// Whether some of it comes from the user's saved hangar.
    pub is_from_profile: bool,
    /// A report's entries that may be units and were left out, each with its count.
    pub skipped: Vec<String>,
    /// Whether it is a report that does not show the planet's defence.
    pub lacks_defence: bool,
    /// Whether it listed missiles, which take no part in a battle.
    pub has_missiles: bool,
    /// Whether an attacker listed satellites, which cannot be sent.
    pub has_satellites: bool,
}

impl Reading {
    /// Takes over the bonuses and notes of another text of the same player, and returns its units.
    pub fn take_notes(&mut self, other: Self) -> Fleet {
        (self.typed, self.research) =
            (self.typed.or(&other.typed), self.research.or(&other.research));
        self.assumptions.extend(other.assumptions);
        self.skipped.extend(other.skipped);
        other.fleet
    }
}

pub struct Reader<'a> {
    pub catalog: &'a Catalog,
    pub text: &'a str,
    pub side: Side,
    /// Whether the text has a simulator link, whose figures the report around it may repeat.
    pub has_link: bool,
    pub reading: Reading,
}

impl Reader<'_> {
    /// Adds the unit that `found` names, once if there is no count. Where several units match
    /// equally well, it takes the only one that can fight on this side.
    pub fn add(
        &mut self,
        found: &Found<UnitId>,
        span: Span,
        count: Option<u64>,
    ) -> Result<(), Mistake> {
        if count == Some(0) {
            return Ok(());
        }
        let can_fight = |unit| self.catalog.can_fight(self.side, unit);
        let equals = found.best(|_| true);
        let unit = match (
            &equals[..],
            &found.best(|unit| equals.contains(&unit) && can_fight(unit))[..],
        ) {
            (_, &[unit]) => unit,
            (&[unit, ..], []) => return Err(Mistake::new(MistakeKind::DefenceAttacks(unit), span)),
            (_, several) => {
                return Err(Mistake::new(MistakeKind::Ambiguous(several.to_vec()), span));
            }
        };
        if self.side == Side::Attacker && !self.catalog[unit].can_attack() {
            self.reading.has_satellites = true;
            return Ok(());
        }
        let (notes, lacks_count) = (&mut self.reading.assumptions, found.plural && count.is_none());
        Assumption::note(notes, span.of(self.text), found.fit(), unit, lacks_count);
        let added = self.reading.fleet.add(unit, count.unwrap_or(1));
        added.ok_or(Mistake::new(MistakeKind::TooMany(unit), span))
    }

    /// Adds a unit from one of the game's pages. The game lists each unit once, so a second mention
    /// is refused as part of another fleet.
    pub fn add_once(&mut self, name: &Piece, count: &Piece) -> Result<(), Mistake> {
        let Part::Name(found) = &name.part else { return Err(self.unknown(name.span)) };
        let (count, types) = (self.count(count)?, self.reading.fleet.types());
        self.add(found, name.span, Some(count))?;
        let is_counted = found.has(|unit| self.reading.fleet.count(unit) > 0);
        if count > 0 && is_counted && self.reading.fleet.types() == types {
            return Err(Mistake::new(MistakeKind::TwoFleets, name.span));
        }
        Ok(())
    }

    pub fn count(&self, piece: &Piece) -> Result<u64, Mistake> {
        let Part::Number(number) = &piece.part else { return Err(self.unknown(piece.span)) };
        number.whole().map_err(|mistake| mistake.at(self.text, piece.span).map(MistakeKind::Count))
    }

    /// Refuses the first of `pieces` that is neither punctuation nor `expected`.
    pub fn expect(
        &self,
        pieces: &[Piece],
        expected: impl Fn(&Piece) -> bool,
    ) -> Result<(), Mistake> {
        match pieces.iter().find(|piece| !piece.is_punctuation() && !expected(piece)) {
            Some(piece) if piece.part == Part::Unknown => Err(self.unknown(piece.span)),
            Some(piece) => Err(Mistake::new(MistakeKind::Misplaced, piece.span)),
            None => Ok(()),
        }
    }

    /// Whether the piece is a minus sign, as in `cruiser -5` but not `cruiser - 5` or `cruiser-5`.
    pub fn is_minus(&self, piece: &Piece) -> bool {
        let Span { start, end } = piece.span;
        piece.part == Part::Dash
            && Span::from(end..self.text.len())
                .of(self.text)
                .starts_with(|c: char| c.is_ascii_digit())
            && !Span::from(0..start).of(self.text).ends_with(char::is_alphanumeric)
    }

    /// Returns the mistake for an unknown word: a misplaced bonus or option, or else a name with
    /// the nearest units as suggestions.
    pub fn unknown(&self, span: Span) -> Mistake {
        let typed = span.of(self.text);
        if typed.contains('%') {
            return Mistake::new(MistakeKind::BonusInFleet, span);
        }
        let is_label = self.text[span.end..].starts_with([':', '=']);
        if is_label && BATTLE_OPTIONS.iter().any(|option| option.id.eq_ignore_ascii_case(typed)) {
            return Mistake::new(MistakeKind::OptionInFleet, span);
        }
        let mut nearest = self.catalog.vocabulary.likely(typed);
        nearest.truncate(MAX_SUGGESTED);
        let fix = nearest.first().map(|&unit| {
            let whole = self.catalog.vocabulary.names.whole_span(self.text, span, unit);
            whole.replace(self.text, &self.catalog.word(unit, Language::of(typed)))
        });
        Mistake::new(MistakeKind::Unknown(nearest), span).with_fix(fix)
    }
}
