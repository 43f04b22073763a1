//! Writes a build as short text that reads back the same.

use std::cell::RefCell;
use std::collections::BTreeMap;

use crate::games::kingdoms::engine::build::language::line::{Instruction, Line, Mode, Named};
use crate::games::kingdoms::engine::build::language::passes::groups;
use crate::games::kingdoms::engine::build::player::Player;
use crate::games::kingdoms::engine::build::step::{Builder, Repeat, Step, Task};
use crate::games::kingdoms::engine::build::steps::{Build, Label};
use crate::games::kingdoms::engine::options::Deadline;
use crate::games::kingdoms::engine::units::{Roster, UnitId, Word};
use crate::phrase::{Language, Span};

/// Fewer steps than this read better written out than as a group.
const SHORTEST_GROUP: usize = 6;

impl Build {
    /// Writes the build as text. Labels and ratings appear only where the reader would otherwise
    /// choose another builder or rating.
    pub fn print(&self, player: Player, language: Language) -> String {
        let mut labels = vec![None; self.builder_slots()];
        for (builder, _) in self.builders(player) {
            let Label { unit, nth } = self.label(player, builder);
            labels[builder.0] =
                Some(Named { name: unit, nth: (nth > 1).then_some(nth), span: Span::default() });
        }
        let line = |(at, step): (usize, &Step)| {
            let (instruction, usual) = match step.task {
                Task::Wait(ticks) => (Instruction::Wait(ticks), Some(Builder::MONARCH)),
                Task::Help(whom) => (Instruction::Help(labels[whom.0]?), Some(Builder::MONARCH)),
                Task::Make(job) => {
                    let first =
                        self.builders(player).find(|&(_, unit)| player.unit(unit).makes(job.unit));
                    let site = job.site.filter(|&site| site != player.setup.site);
                    (Instruction::Make(job.unit, site), first.map(|(builder, _)| builder))
                }
            };
            let (mode, label) = (self.mode(at), labels[step.by.0]?);
            let label = match step.crew {
                Some(_) => Some(Named { nth: None, ..label }),
                None if mode.is_some() => Some(Named { nth: label.nth.or(Some(1)), ..label }),
                None => Some(label),
            };
            let is_implied = Some(step.by) == usual && (mode.is_none() || step.crew.is_some());
            Some((Line { mode, ..Line::new(label, instruction, Span::default()) }, is_implied))
        };
        let (mut all, implied): (Vec<_>, Vec<_>) =
            self.steps.iter().enumerate().filter_map(line).unzip();
        // A group has one label, which is dropped only if its first job implies it.
        let mut is_implied = false;
        for (line, implied) in all.iter_mut().zip(implied) {
            is_implied =
                if line.mode.is_some_and(|mode| mode.follows) { is_implied } else { implied };
            line.label.take_if(|_| is_implied);
        }
        lines(player, &all, language)
    }

    /// Returns the word, such as `nonstop`, that the step at `at` is written with.
    fn mode(&self, at: usize) -> Option<Mode> {
        let step = self.steps[at];
        let is_like = |other: &Step| {
            (other.by, other.crew, other.repeat) == (step.by, step.crew, step.repeat)
        };
        let follows = self.steps[..at].last().is_some_and(is_like);
        match step.repeat {
            Repeat::Once => step.crew.map(|_| Mode { word: Word::Shared, follows }),
            Repeat::Nonstop => Some(Mode { word: Word::Nonstop, follows }),
            Repeat::Until { end, follows } => {
                Some(Mode { word: Word::Until(Deadline(end)), follows })
            }
        }
    }
}

impl Label {
    /// Returns the builder's name for display: `Barracks` for the first, then `Barracks 2`.
    pub fn name(self, roster: &Roster, language: Language) -> String {
        let name = roster[self.unit].name(language);
        if self.nth == 1 { name.to_owned() } else { format!("{name} {}", self.nth) }
    }
}

/// A step as text. Its label is kept apart, so that consecutive steps can share one.
#[derive(Clone, PartialEq)]
struct Written {
    label: Option<String>,
    step: String,
    is_job: bool,
}

/// Writes `lines` as the text of a build in `language`.
pub fn lines(player: Player, lines: &[Line<UnitId>], language: Language) -> String {
    let spellings = RefCell::new(BTreeMap::new());
    let spell = |unit| {
        spellings
            .borrow_mut()
            .entry(unit)
            .or_insert_with(|| player.spelling(unit, language))
            .clone()
    };
    let named = |Named { name, nth, .. }| {
        let name = spell(name);
        nth.map_or(name.clone(), |nth| format!("{name} {nth}"))
    };
    let [wait, seconds, help, nonstop, until, each, shared] = match language {
        Language::English => ["wait", "s", "help", "nonstop", "until", "each", "shared"],
        Language::Ukrainian => ["чекати", "с", "допомога", "постійно", "до", "кожен", "спільно"],
    };
    let write = |line: &Line<UnitId>| Written {
        label: line.label.map(named),
        is_job: matches!(line.instruction, Instruction::Make(..)),
        step: match line.instruction {
            Instruction::Wait(ticks) => format!("{wait} {}{seconds}", ticks.short_seconds()),
            Instruction::Help(Named { name, nth, .. }) => {
                let nth = nth.filter(|&nth| nth != 1).map(|nth| format!(" {nth}"));
                let whom = player.spelling_after_help(name, language);
                format!("{help} {whom}{}", nth.unwrap_or_default())
            }
            Instruction::Make(unit, site) => {
                let rating = site.map(|site| format!("@{}", site.factor())).unwrap_or_default();
                spell(unit) + &rating
            }
        },
    };
    let write_group = |group: &[Line<UnitId>]| {
        let word = match group[0].mode.map(|mode| mode.word) {
            None => return write(&group[0]),
            Some(Word::Nonstop) => nonstop.to_owned(),
            Some(Word::Until(end)) => format!("{until} {end}"),
            Some(Word::Each) => each.to_owned(),
            Some(Word::Shared) => shared.to_owned(),
        };
        let jobs: Vec<_> =
            group.iter().map(|line| Written { label: None, ..write(line) }).collect();
        let (period, times) = repetition(&jobs);
        let text = join(&jobs).replace(" / ", ", ");
        let step = if period * times == jobs.len() {
            format!("{text} {word}")
        } else {
            format!("({text}) {word}")
        };
        Written { step, is_job: false, ..write(&group[0]) }
    };
    join(&groups(lines).map(write_group).collect::<Vec<_>>())
}

/// Joins steps into one text, and folds repeats into counts such as `archer x3`.
fn join(mut steps: &[Written]) -> String {
    let mut text = String::new();
    let mut label = None;
    while let Some(first) = steps.first() {
        let (period, times) = repetition(steps);
        let is_group = period > 1 || times > 1 && !first.is_job;
        let own_label = first.label.as_ref().filter(|_| !is_group);
        match own_label {
            _ if text.is_empty() => {}
            Some(_) if own_label == label => text += ", ",
            _ => text += " / ",
        }
        if let Some(name) = own_label.filter(|_| own_label != label) {
            text += &format!("{name}: ");
        }
        label = own_label;
        text +=
            &if is_group { format!("({})", join(&steps[..period])) } else { first.step.clone() };
        if times > 1 {
            text += &format!(" x{times}");
        }
        steps = &steps[period * times..];
    }
    text
}

/// Finds the repeated sequence that covers the most of the start of `steps`. Returns its length and
/// how many times it occurs.
fn repetition(steps: &[Written]) -> (usize, usize) {
    let times =
        |period| steps.chunks(period).take_while(|chunk| *chunk == &steps[..period]).count();
    let groups = (2..=steps.len() / 2).map(|period| (period, times(period)));
    let groups = groups.filter(|&(period, times)| times > 1 && period * times >= SHORTEST_GROUP);
    let run = (1, times(1));
    let covered = |(period, times): (usize, usize)| period * times;
    groups.fold(run, |best, group| if covered(group) > covered(best) { group } else { best })
}
