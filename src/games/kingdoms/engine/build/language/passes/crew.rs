//! `nonstop`, `until`, `each` and `shared`: steps for every builder of a type.

use crate::games::kingdoms::engine::build::language::line::{Instruction, Line, Named};
use crate::games::kingdoms::engine::build::language::mistake::{MAX_JOBS, Mistake, MistakeKind};
use crate::games::kingdoms::engine::build::player::Player;
use crate::games::kingdoms::engine::units::{UnitId, Word};

type Lines = Vec<Line<UnitId>>;

/// Splits lines into the groups that one word such as `nonstop` covers. A line with no such word is
/// a group of its own.
pub fn groups(lines: &[Line<UnitId>]) -> impl Iterator<Item = &[Line<UnitId>]> {
    lines.chunk_by(|_, next| next.mode.is_some_and(|mode| mode.follows))
}

/// Replaces every `each` step with one labelled copy for each member of its crew. The steps must
/// already be labelled with their crew's type.
pub fn expand_each(player: Player, mut lines: Lines) -> Result<Lines, Mistake> {
    let is_each = |line: &Line<UnitId>| line.mode.is_some_and(|mode| mode.word == Word::Each);
    while let Some(first) = lines.iter().find(|line| is_each(line)).copied() {
        // A crew can be counted only when no other `each` step will add to it.
        let is_growing = |crew| lines.iter().any(|line| is_each(line) && line.made() == Some(crew));
        let is_ready = |line: &Line<UnitId>| {
            is_each(line) && line.label.is_some_and(|label| !is_growing(label.name))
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

/// Returns the builders that a label stands for. A builder that the build lacks is kept, so that it
/// is reported later.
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

    /// Returns the builder that the line makes. Those of an endless step do not count, since they
    /// take no orders.
    pub fn builder(&self, player: Player) -> Option<UnitId> {
        self.made().filter(|&unit| player.unit(unit).is_builder() && !self.is_endless())
    }
}
