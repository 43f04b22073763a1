//! One plan: finish times by builder, shortfalls and mana.

use super::names::{builder_name, job_name};
use super::{PlanView, chart};
use crate::games::kingdoms::engine::{Idle, Label, Plan, StartingMana, Task, Tick, WorkSpan};
use crate::games::kingdoms::words::say;
use crate::report::figures::columns;
use crate::report::{Report, Section, quote};

/// A longer run of one unit folds into one line.
const LONGEST_RUN: usize = 5;

/// `extra` stands after the mana, where advice goes.
pub fn plan(view: PlanView, plan: &Plan, extra: Option<Section>) -> Report {
    let language = view.language;
    let time = plan.finish.to_string();
    let title = match plan.shortfalls[..] {
        [] => say!(language, "plan-done", time = time),
        _ => say!(language, "plan-done-slowed", time = time, lost = view.seconds(plan.lost)),
    };
    let reading = Section::text([view.setup()].into_iter().chain(view.notes(plan)));
    let lists = lists(view, plan, |spans| finishes(view, plan, spans));
    let rest = [shortfalls(view, plan), mana(view, plan)].into_iter().chain(extra);
    Report {
        footnote: view.footnote(),
        chart: Some(chart::plan(view, plan, &title)),
        details: details(view, plan),
        ..Report::new(title, [reading].into_iter().chain(lists).chain(rest))
    }
}

/// A table for each builder that did anything.
fn lists(view: PlanView, plan: &Plan, lines: impl Fn(&[WorkSpan]) -> Vec<String>) -> Vec<Section> {
    let list = |(builder, _)| {
        let spans: Vec<_> = plan.spans(builder).copied().collect();
        (!spans.is_empty())
            .then(|| Section::table(lines(&spans)).headed(builder_name(view, plan, builder)))
    };
    plan.build.builders(view.game).filter_map(list).collect()
}

fn activity(view: PlanView, plan: &Plan, span: &WorkSpan) -> String {
    match plan.build.steps[span.step].task {
        Task::Make(job) => job_name(view, job),
        Task::Wait(ticks) => say!(view.language, "plan-waits", time = view.seconds(ticks)),
        Task::Help(whom) => {
            say!(view.language, "plan-helps", whom = builder_name(view, plan, whom))
        }
    }
}

fn finishes(view: PlanView, plan: &Plan, spans: &[WorkSpan]) -> Vec<String> {
    let mut named: Vec<_> = spans.iter().map(|span| (activity(view, plan, span), span)).collect();
    // A helper's many frames are one step.
    named.reverse();
    named.dedup_by_key(|(_, span)| span.step);
    named.reverse();

    let line = |run: &[(String, &WorkSpan)]| {
        let (name, last) = run.last()?;
        let is_in_run = |step| run.iter().any(|(_, span)| span.step == step);
        let lost = plan
            .jobs
            .iter()
            .filter(|done| is_in_run(done.span.step))
            .fold(Tick::ZERO, |sum, done| sum + done.lost);
        let count = if run.len() > 1 { format!(" ×{}", run.len()) } else { String::new() };
        let lost =
            if lost > Tick::ZERO { format!(" +{}", view.seconds(lost)) } else { String::new() };
        Some(format!("{} {name}{count}{lost}", last.finish))
    };
    let mut lines = Vec::new();
    for run in named.chunk_by(|a, b| a.0 == b.0) {
        // The first of a long run keeps its line: that is when the unit appears.
        let (single, folded) = run.split_at(if run.len() > LONGEST_RUN { 1 } else { run.len() });
        lines.extend(single.chunks(1).chain([folded]).filter_map(line));
    }
    lines
}

/// Every job's start and finish tick, and the mana at each finish.
pub(super) fn details(view: PlanView, plan: &Plan) -> Vec<Section> {
    let language = view.language;
    lists(view, plan, |spans| {
        let head = vec![
            String::new(),
            say!(language, "details-start"),
            say!(language, "details-finish"),
            say!(language, "details-mana"),
        ];
        let row = |span: &WorkSpan| {
            let mana = span.frame.map(|_| format!("{:.0}", span.mana.0));
            vec![
                String::new(),
                span.start.0.to_string(),
                span.finish.0.to_string(),
                mana.unwrap_or("–".into()),
            ]
        };
        let rows: Vec<_> = [head].into_iter().chain(spans.iter().map(row)).collect();
        let names =
            [String::new()].into_iter().chain(spans.iter().map(|span| activity(view, plan, span)));
        columns(&rows)
            .iter()
            .zip(names)
            .map(|(row, name)| format!("{} {name}", &row[1..]).trim_end().to_owned())
            .collect()
    })
}

fn shortfalls(view: PlanView, plan: &Plan) -> Section {
    let lines = plan.shortfalls.iter().map(|shortfall| {
        let percent = (shortfall.slowest * 100.0).round().min(99.0);
        let (start, end) = (shortfall.start.clock(), shortfall.end.clock());
        say!(view.language, "plan-shortfall", start = start, end = end, percent = percent)
    });
    Section::text(lines).headed(say!(view.language, "plan-shortfalls"))
}

fn mana(view: PlanView, plan: &Plan) -> Section {
    let language = view.language;
    let (left, income) =
        (view.mana(plan.run.end.mana), view.rate(plan.income_at(view.game, plan.finish)));
    let totals = match plan.run.wasted {
        wasted if wasted.0 < 0.5 => say!(language, "plan-mana", left = left, income = income),
        wasted => say!(
            language,
            "plan-mana-wasted",
            left = left,
            income = income,
            wasted = view.mana(wasted)
        ),
    };
    let capacity = view.mana(view.game.unit(view.game.monarch()).storage);
    let spilled = (plan.setup.mana > StartingMana::MONARCH)
        .then(|| say!(language, "plan-over-capacity", capacity = capacity));
    Section::text([totals].into_iter().chain(spilled))
}

impl PlanView<'_> {
    /// What was assumed, and what does nothing.
    pub fn notes(&self, plan: &Plan) -> Vec<String> {
        [self.assumed(), idle(*self, plan)].concat()
    }
}

/// A note on each part of the build that does nothing.
fn idle(view: PlanView, plan: &Plan) -> Vec<String> {
    let language = view.language;
    let name = |builder| builder_name(view, plan, builder);
    let mut idle = plan.idle(view.game);
    let spare_kind = |idle: &Idle| match *idle {
        Idle::Spare(builder) => Some(plan.build.label(view.game, builder).unit),
        _ => None,
    };
    idle.dedup_by(|a, b| spare_kind(a).is_some() && spare_kind(a) == spare_kind(b));
    let note = |idle| match idle {
        Idle::Wait(builder) => say!(language, "idle-wait", builder = name(builder)),
        Idle::Help { by, whom } => {
            say!(language, "idle-help", builder = name(by), whom = name(whom))
        }
        Idle::Rising { by, whom, maker, ticks } => say!(
            language,
            "idle-rising",
            builder = name(by),
            whom = name(whom),
            time = view.seconds(ticks),
            example =
                quote(&say!(language, "idle-rising-step", maker = name(maker)).to_lowercase())
        ),
        Idle::Spare(builder) => {
            let Label { unit, .. } = plan.build.label(view.game, builder);
            let menu = &view.game.unit(unit).menu;
            let made =
                plan.build.jobs().map(|job| job.unit).filter(|unit| menu.contains(unit)).last();
            let example = made.or(menu.first().copied()).map_or("", |unit| view.name(unit));
            say!(
                language,
                "idle-spare",
                builder = name(builder),
                example = quote(&format!("{}: {example}", name(builder)).to_lowercase())
            )
        }
    };
    idle.into_iter().map(note).collect()
}
