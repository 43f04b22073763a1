//! Reads an army.

use super::force::Army;
use crate::games::kingdoms::engine::build::{
    Instruction, Line, Mistake, MistakeKind, Options, Purpose, Reading,
};
use crate::games::kingdoms::engine::units::{Catalog, UnitId};

impl Catalog {
    /// Reads units with their counts.
    pub fn read_army(&self, text: &str, options: &Options) -> Result<Reading<Army>, Mistake> {
        let for_army = |kind| match kind {
            MistakeKind::TooManyJobs => MistakeKind::ArmyTooLarge,
            other => other,
        };
        let draft = self.draft(&self.scan(text), Purpose::Army, options);
        let draft = draft.map_err(|mistake| mistake.map(for_army))?;
        let unit = |line: &Line<UnitId>| match *line {
            Line {
                label: None, mode: None, instruction: Instruction::Make(unit, None), ..
            } => Ok((unit, 1)),
            Line { label, span, .. } => {
                Err(Mistake::new(MistakeKind::NotAnArmy, label.map_or(span, |it| it.span)))
            }
        };
        let army = draft.read.lines.iter().map(unit).collect::<Result<_, _>>()?;
        Ok(draft.with(army))
    }
}
