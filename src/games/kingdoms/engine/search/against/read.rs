//! Reads the goal of a search against other builds.

use crate::games::kingdoms::engine::build::{
    Assumption, Instruction, Mistake, MistakeKind, Options, Player, Purpose, Reading,
};
use crate::games::kingdoms::engine::options::GOAL_OPTIONS;
use crate::games::kingdoms::engine::units::{Catalog, UnitId, Word};
use crate::phrase::{Span, key};

/// The words for a goal that lets the search choose the troops.
const ANY_TROOPS: [&str; 3] = ["army", "армія", "армия"];

impl Catalog {
    /// If `text` starts with a word that lets the search choose the troops, such as "army", returns
    /// the offset after that word, where the options begin.
    pub fn open_goal(text: &str) -> Option<usize> {
        let first = Span::chunks(text).next()?;
        let word = key(first.of(text).trim_matches(|c: char| !c.is_alphanumeric()));
        ANY_TROOPS.iter().any(|any| key(any) == word).then_some(first.end)
    }

    /// Reads the troops that the search may choose from. An empty list allows any. The flag says
    /// that they are one round of a fixed mix, as in "(swordsman x2, archer) nonstop".
    pub fn read_troops(
        &self,
        text: &str,
        options: &Options,
    ) -> Result<Reading<(Vec<UnitId>, bool)>, Mistake> {
        if let Some(start) = Self::open_goal(text).or(text.trim().is_empty().then_some(0)) {
            // Spaces replace the first word, so that a mistake's span still fits the typed text.
            let rest = " ".repeat(start) + &text[start..];
            let asked = self.read_options(&rest, GOAL_OPTIONS)?.or(&options.given);
            let setup = self
                .setup(&asked, &options.defaults)
                .map_err(|kind| Mistake::new(kind, Span::default()))?;
            return Ok(Reading {
                read: (Vec::new(), false),
                setup,
                asked,
                assumptions: Vec::new(),
            });
        }
        let mut draft = self.draft(&self.scan(text), Purpose::Goal, options)?;
        let (player, lines) = (Player::new(self, draft.setup), &draft.read.lines);
        let is_mix = lines.iter().any(|it| it.mode.is_some());
        let mut troops: Vec<UnitId> = Vec::new();
        for line in lines {
            let kind = match (line.label, line.instruction, line.mode.map(|it| it.word)) {
                (None, Instruction::Make(unit, None), None | Some(Word::Nonstop)) => {
                    match player.unit(unit) {
                        named if !named.is_troop() || named.is_unique() => {
                            MistakeKind::NotATroop(unit)
                        }
                        _ if player.makers(unit).is_empty() => MistakeKind::NoMaker(unit),
                        _ if line.mode.is_none() && (is_mix || troops.contains(&unit)) => {
                            MistakeKind::CountAgainst
                        }
                        _ => {
                            troops.push(unit);
                            continue;
                        }
                    }
                }
                _ => MistakeKind::NotAGoal,
            };
            return Err(Mistake::new(kind, line.span));
        }
        // A plural such as "archers" names a type here, so no count of one was assumed.
        draft.assumptions.retain(|assumption| !matches!(assumption, Assumption::JustOne { .. }));
        Ok(draft.with((troops, is_mix)))
    }
}
