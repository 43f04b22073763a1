//! `nonstop`, `until`, `each` and `shared`: steps for every builder of a type.

use crate::games::kingdoms::engine::build::language::line::{Instruction, Line, Named};
use crate::games::kingdoms::engine::build::language::mistake::{MAX_JOBS, Mistake, MistakeKind};
use crate::games::kingdoms::engine::build::player::Player;
use crate::games::kingdoms::engine::units::{UnitId, Word};

type Lines = Vec<Line<UnitId>>;

/// Each step or group with one of the words, and each other line alone.
pub fn groups(lines: &[Line<UnitId>]) -> impl Iterator<Item = &[Line<UnitId>]> {
    lines.chunk_by(|_, next| next.mode.is_some_and(|mode| mode.follows))
}

/// Writes out each `each` as labelled lines. All of them have their crew's label already.
pub fn expand_each(player: Player, mut lines: Lines) -> Result<Lines, Mistake> {
    let is_each = |line: &Line<UnitId>| line.mode.is_some_and(|mode| mode.word == Word::Each);
    while let Some(first) = lines.iter().find(|line| is_each(line)).copied() {
        // A crew has to be complete before it is counted.
        let is_growing = |crew| lines.iter().any(|line| is_each(line) && line.made() == Some(crew));
        let is_ready = |line: &Line<UnitId>| {
            is_each(line) && line.label.is_some_and(|it| !is_growing(it.name))
        };
        let start = lines
            .iter()
            .position(is_ready)
            .ok_or(Mistake::new(MistakeKind::TooManyJobs, first.span))?;
        let group = groups(&lines[start..]).next().unwrap_or_default().to_vec();
        let copies = members(player, &lines, group[0].label).into_iter().flat_map(|label| {
            group.iter().map(move |&line| Line { label: Some(label), mode: None, ..line })
        });
        let copies: Lines = copies.take(MAX_JOBS + 1).collect();
        lines.splice(start..start + group.len(), copies);
        if lines.iter().filter_map(Line::made).count() > MAX_JOBS {
            return Err(Mistake::new(MistakeKind::TooManyJobs, group[0].span));
        }
    }
    Ok(lines)
}

/// The builders that a label stands for. One that the build lacks is kept, to be reported.
fn members(
    player: Player,
    lines: &[Line<UnitId>],
    label: Option<Named<UnitId>>,
) -> Vec<Named<UnitId>> {
    let Some(label) = label else { return Vec::new() };
    if label.nth.is_some() {
        return vec![label];
    }
    let made = lines.iter().filter(|line| line.builder(player) == Some(label.name)).count();
    let count = made + usize::from(label.name == player.monarch());
    (1..=count.max(1)).map(|nth| Named { nth: Some(nth), ..label }).collect()
}

impl Line<UnitId> {
    pub fn made(&self) -> Option<UnitId> {
        match self.instruction {
            Instruction::Make(unit, _) => Some(unit),
            Instruction::Wait(_) | Instruction::Help(_) => None,
        }
    }

    /// The builder that it makes, if that takes orders.
    pub fn builder(&self, player: Player) -> Option<UnitId> {
        self.made().filter(|&unit| player.unit(unit).is_builder() && !self.is_endless())
    }
}
