//! An army, and how one is read from typed text.

use crate::games::kingdoms::engine::build::{
    Instruction, Line, MAX_JOBS, Mistake, MistakeKind, Options, Purpose, Reading, Suggestion,
};
use crate::games::kingdoms::engine::figures::{Mana, tally};
use crate::games::kingdoms::engine::units::{Catalog, Roster, UnitId};
use crate::phrase::Span;

/// Unit types with their counts. Each type appears once, and no count is 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Army(Vec<(UnitId, usize)>);

impl FromIterator<(UnitId, usize)> for Army {
    fn from_iter<I: IntoIterator<Item = (UnitId, usize)>>(units: I) -> Self {
        Self(tally(units.into_iter().filter(|&(_, count)| count > 0)))
    }
}

impl Army {
    pub const MAX_SIZE: usize = MAX_JOBS;

    pub fn of(unit: UnitId, count: usize) -> Self {
        Self::from_iter([(unit, count)])
    }

    pub fn units(&self) -> &[(UnitId, usize)] {
        &self.0
    }

    pub fn types(&self) -> impl Iterator<Item = UnitId> + Clone {
        self.0.iter().map(|&(unit, _)| unit)
    }

    pub fn size(&self) -> usize {
        self.0.iter().map(|&(_, count)| count).sum()
    }

    pub fn only_type(&self) -> Option<UnitId> {
        self.types().next().filter(|_| self.0.len() == 1)
    }

    /// Returns `None` if the army has a monarch without a price.
    pub fn cost(&self, roster: &Roster) -> Option<Mana> {
        let cost = |&(unit, count): &(UnitId, usize)| Some(roster[unit].price()?.0 * count as f64);
        self.0.iter().map(cost).sum::<Option<f64>>().map(Mana)
    }

    /// Shrinks both armies by the same factor, so that the larger has about `most` units. Each type
    /// keeps at least one unit, and armies that are small enough stay as they are.
    pub fn scaled(armies: [Self; 2], most: usize) -> [Self; 2] {
        let largest = armies[0].size().max(armies[1].size()).max(most);
        let scaled = |&(unit, count): &(UnitId, usize)| {
            (unit, ((count * most + largest / 2) / largest).max(1))
        };
        armies.map(|army| army.0.iter().map(scaled).collect())
    }

    /// Returns a copy with another count for `unit`, which must already be in the army.
    pub(super) fn with(&self, unit: UnitId, count: usize) -> Self {
        self.0.iter().map(|&(own, old)| (own, if own == unit { count } else { old })).collect()
    }
}

impl Catalog {
    /// Reads units, each with a count or with the mana to spend on it, as in "8 archers" or "2000
    /// mana of swordsmen".
    pub fn read_army(&self, text: &str, options: &Options) -> Result<Reading<Army>, Mistake> {
        let for_army = |kind| match kind {
            MistakeKind::TooManyJobs => MistakeKind::ArmyTooLarge,
            MistakeKind::Unknown(Suggestion::Menu(_)) => MistakeKind::Unknown(Suggestion::Example),
            MistakeKind::Empty
            | MistakeKind::Misplaced
            | MistakeKind::ForeignOption(_)
            | MistakeKind::LooseTime
            | MistakeKind::Time
            | MistakeKind::HelpWhom
            | MistakeKind::WhichStep
            | MistakeKind::BadMode
            | MistakeKind::EmptyLabel => MistakeKind::NotAnArmy,
            other => other,
        };
        let draft = self.draft(&self.scan(text), Purpose::Army, options);
        let draft = draft.map_err(|mistake| mistake.map(for_army))?;
        let roster = self.roster(draft.setup.skirmish.balance);
        let count = |unit: UnitId, name: Span| {
            let Some(amount) = draft
                .read
                .amounts
                .iter()
                .find(|amount| (name.start..name.end).contains(&amount.name.start))
            else {
                return Ok(1);
            };
            let count = roster[unit].price().map_or(0.0, |cost| amount.mana as f64 / cost.0);
            let count = Some((count as usize).min(Army::MAX_SIZE + 1)).filter(|&it| it > 0);
            count.ok_or(Mistake::new(MistakeKind::TooDear(unit), amount.span))
        };
        let unit = |line: &Line<UnitId>| match *line {
            Line { label: None, mode: None, instruction: Instruction::Make(unit, None), span } => {
                Ok((unit, count(unit, span)?))
            }
            Line { label, span, .. } => {
                Err(Mistake::new(MistakeKind::NotAnArmy, label.map_or(span, |it| it.span)))
            }
        };
        let army: Army = draft.read.lines.iter().map(unit).collect::<Result<_, _>>()?;
        if army.size() > Army::MAX_SIZE {
            return Err(Mistake::new(MistakeKind::ArmyTooLarge, Span::from(0..text.len())));
        }
        Ok(draft.with(army))
    }
}
