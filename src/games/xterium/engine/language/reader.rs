//! Gathers the entries of one text, whatever its layout.

use super::{Mistake, MistakeKind};
use crate::games::xterium::engine::{Catalog, Fleet, Side, UnitId};
use crate::phrase::{Assumption, Found, Span};

/// A fleet, and what the reply has to say about how it was read.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub fleet: Fleet,
    pub assumptions: Vec<Assumption<UnitId>>,
    /// It came from a report or a link, whose resources and research are not used.
    pub is_pasted: bool,
    /// A report's entries that may be units, but none that we know.
    pub skipped: Vec<String>,
}

pub struct Reader<'a> {
    pub catalog: &'a Catalog,
    pub text: &'a str,
    pub side: Side,
    pub reading: Reading,
}

impl Reader<'_> {
    /// Without a count it is one unit.
    pub fn add(
        &mut self,
        found: &Found<UnitId>,
        span: Span,
        count: Option<u64>,
    ) -> Result<(), Mistake> {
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
        let (notes, lacks_count) = (&mut self.reading.assumptions, found.plural && count.is_none());
        Assumption::note(notes, span.of(self.text), found.fit(), unit, lacks_count);
        let added = self.reading.fleet.add(unit, count.unwrap_or(1));
        added.ok_or(Mistake::new(MistakeKind::TooMany(unit), span))
    }
}
