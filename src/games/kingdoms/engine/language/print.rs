//! Writes a build as short text that reads back the same.

use super::grammar::{Instruction, Line, Named};
use crate::games::kingdoms::engine::{Build, Builder, Game, Label, Roster, Step, Task, UnitId};
use crate::phrase::{Choice, Language, Span};

/// Fewer steps than this read better written out than as a group.
const SHORTEST_GROUP: usize = 6;

impl Build {
    /// Labels and ratings appear only where reading would otherwise choose differently.
    pub fn print(&self, game: Game, language: Language) -> String {
        let mut labels = vec![None; self.builder_slots()];
        for (builder, _) in self.builders(game) {
            let Label { unit, nth } = self.label(game, builder);
            labels[builder.0] = Some(Named { name: unit, nth, span: Span::default() });
        }
        let line = |step: &Step| {
            let (instruction, usual) = match step.task {
                Task::Wait(ticks) => (Instruction::Wait(ticks), Some(Builder::MONARCH)),
                Task::Help(whom) => (Instruction::Help(labels[whom.0]?), Some(Builder::MONARCH)),
                Task::Make(job) => {
                    let first =
                        self.builders(game).find(|&(_, unit)| game.unit(unit).makes(job.unit));
                    let site = job.site.filter(|&site| site != game.setup.site);
                    (Instruction::Make(job.unit, site), first.map(|(builder, _)| builder))
                }
            };
            let label = labels[step.by.0].filter(|_| Some(step.by) != usual);
            Some(Line { label, instruction, span: Span::default() })
        };
        lines(game, &self.steps.iter().filter_map(line).collect::<Vec<_>>(), language)
    }
}

impl Label {
    /// `Barracks`, `Barracks 2`.
    pub fn name(self, roster: &Roster, language: Language) -> String {
        let name = roster[self.unit].name(language);
        if self.nth == 1 { name.to_owned() } else { format!("{name} {}", self.nth) }
    }
}

#[derive(Clone, PartialEq)]
struct Written {
    label: Option<String>,
    step: String,
    is_job: bool,
}

pub fn lines(game: Game, lines: &[Line<UnitId>], language: Language) -> String {
    let named = |Named { name: unit, nth, .. }| {
        Label { unit, nth }.name(game.roster, language).to_lowercase()
    };
    let (wait, seconds, help) = match language {
        Language::English => ("wait", "s", "help"),
        Language::Ukrainian => ("чекати", "с", "допомога"),
    };
    let write = |line: &Line<UnitId>| Written {
        label: line.label.map(named),
        is_job: matches!(line.instruction, Instruction::Make(..)),
        step: match line.instruction {
            Instruction::Wait(ticks) => format!("{wait} {}{seconds}", ticks.short_seconds()),
            Instruction::Help(whom) => format!("{help} {}", named(whom)),
            Instruction::Make(unit, site) => {
                let rating = site.map(|site| format!("@{}", site.id())).unwrap_or_default();
                game.unit(unit).name(language).to_lowercase() + &rating
            }
        },
    };
    join(&lines.iter().map(write).collect::<Vec<_>>())
}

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

/// The length and count of the repeated sequence that covers the most of the start of `steps`.
fn repetition(steps: &[Written]) -> (usize, usize) {
    let times =
        |period| steps.chunks(period).take_while(|chunk| *chunk == &steps[..period]).count();
    let groups = (2..=steps.len() / 2).map(|period| (period, times(period)));
    let groups = groups.filter(|&(period, times)| times > 1 && period * times >= SHORTEST_GROUP);
    let run = (1, times(1));
    groups.fold(run, |best, group| if group.0 * group.1 > best.0 * best.1 { group } else { best })
}
