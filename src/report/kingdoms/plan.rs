//! One plan: finish times by builder, shortfalls and mana.

use super::{Voice, chart};
use crate::kingdoms::{Builder, Idle, Job, Label, Plan, Rating, StartingMana, Stint, Task, Tick};
use crate::phrase::Choice;
use crate::report::figures::columns;
use crate::report::{Report, Section, quote, say};

/// A longer run of one unit folds into one line.
const LONGEST_RUN: usize = 5;

/// `extra` stands after the mana, where advice goes.
pub fn plan(voice: Voice, plan: &Plan, extra: Option<Section>) -> Report {
    let language = voice.language;
    let time = plan.finish.to_string();
    let title = match plan.shortfalls[..] {
        [] => say!(language, "plan-done", time = time),
        _ => say!(language, "plan-done-slowed", time = time, lost = voice.seconds(plan.lost)),
    };
    let reading = Section::text([voice.setup()].into_iter().chain(voice.notes(plan)));
    let lists = lists(voice, plan, |stints| finishes(voice, plan, stints));
    let rest = [shortfalls(voice, plan), mana(voice, plan)].into_iter().chain(extra);
    Report {
        footnote: voice.footnote(),
        chart: Some(chart::plan(voice, plan, &title)),
        details: details(voice, plan),
        ..Report::new(title, [reading].into_iter().chain(lists).chain(rest))
    }
}

/// A table for each builder that did anything.
fn lists(voice: Voice, plan: &Plan, lines: impl Fn(&[Stint]) -> Vec<String>) -> Vec<Section> {
    let list = |(builder, _)| {
        let stints: Vec<_> = plan.stints(builder).copied().collect();
        (!stints.is_empty())
            .then(|| Section::table(lines(&stints)).headed(builder_name(voice, plan, builder)))
    };
    plan.build.builders(voice.game).filter_map(list).collect()
}

pub(super) fn builder_name(voice: Voice, plan: &Plan, builder: Builder) -> String {
    plan.build.label(voice.game, builder).name(voice.game.roster, voice.language)
}

pub(super) fn job_name(voice: Voice, job: Job) -> String {
    let site = job.site.filter(|&site| site != Rating::Single);
    voice.name(job.unit).to_owned()
        + &site.map(|site| format!("@{}", site.id())).unwrap_or_default()
}

fn activity(voice: Voice, plan: &Plan, stint: &Stint) -> String {
    match plan.build.steps[stint.step].task {
        Task::Make(job) => job_name(voice, job),
        Task::Wait(ticks) => say!(voice.language, "plan-waits", time = voice.seconds(ticks)),
        Task::Help(whom) => {
            say!(voice.language, "plan-helps", whom = builder_name(voice, plan, whom))
        }
    }
}

fn finishes(voice: Voice, plan: &Plan, stints: &[Stint]) -> Vec<String> {
    let mut named: Vec<_> =
        stints.iter().map(|stint| (activity(voice, plan, stint), stint)).collect();
    // A helper's many frames are one step.
    named.reverse();
    named.dedup_by_key(|(_, stint)| stint.step);
    named.reverse();

    let line = |run: &[(String, &Stint)]| {
        let (name, last) = run.last()?;
        let is_in_run = |step| run.iter().any(|(_, stint)| stint.step == step);
        let lost = plan
            .jobs
            .iter()
            .filter(|done| is_in_run(done.stint.step))
            .fold(Tick::ZERO, |sum, done| sum + done.lost);
        let count = if run.len() > 1 { format!(" ×{}", run.len()) } else { String::new() };
        let lost =
            if lost > Tick::ZERO { format!(" +{}", voice.seconds(lost)) } else { String::new() };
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
pub(super) fn details(voice: Voice, plan: &Plan) -> Vec<Section> {
    let language = voice.language;
    lists(voice, plan, |stints| {
        let head = vec![
            String::new(),
            say!(language, "details-start"),
            say!(language, "details-finish"),
            say!(language, "details-mana"),
        ];
        let row = |stint: &Stint| {
            let mana = stint.frame.map(|_| format!("{:.0}", stint.mana.0));
            vec![
                String::new(),
                stint.start.0.to_string(),
                stint.finish.0.to_string(),
                mana.unwrap_or("–".into()),
            ]
        };
        let rows: Vec<_> = [head].into_iter().chain(stints.iter().map(row)).collect();
        let names = [String::new()]
            .into_iter()
            .chain(stints.iter().map(|stint| activity(voice, plan, stint)));
        columns(&rows)
            .iter()
            .zip(names)
            .map(|(row, name)| format!("{} {name}", &row[1..]).trim_end().to_owned())
            .collect()
    })
}

fn shortfalls(voice: Voice, plan: &Plan) -> Section {
    let lines = plan.shortfalls.iter().map(|shortfall| {
        let percent = (shortfall.slowest * 100.0).round().min(99.0);
        let (start, end) = (shortfall.start.clock(), shortfall.end.clock());
        say!(voice.language, "plan-shortfall", start = start, end = end, percent = percent)
    });
    Section::text(lines).headed(say!(voice.language, "plan-shortfalls"))
}

fn mana(voice: Voice, plan: &Plan) -> Section {
    let language = voice.language;
    let (left, income) =
        (voice.mana(plan.run.end.mana), voice.rate(plan.income_at(voice.game, plan.finish)));
    let totals = match plan.run.wasted {
        wasted if wasted.0 < 0.5 => say!(language, "plan-mana", left = left, income = income),
        wasted => say!(
            language,
            "plan-mana-wasted",
            left = left,
            income = income,
            wasted = voice.mana(wasted)
        ),
    };
    let capacity = voice.mana(voice.game.unit(voice.game.monarch()).storage);
    let spilled = (plan.setup.mana > StartingMana::MONARCH)
        .then(|| say!(language, "plan-over-capacity", capacity = capacity));
    Section::text([totals].into_iter().chain(spilled))
}

/// A note on each part of the build that does nothing.
pub(super) fn idle(voice: Voice, plan: &Plan) -> Vec<String> {
    let language = voice.language;
    let name = |builder| builder_name(voice, plan, builder);
    let mut idle = plan.idle(voice.game);
    let spare_kind = |idle: &Idle| match *idle {
        Idle::Spare(builder) => Some(plan.build.label(voice.game, builder).unit),
        _ => None,
    };
    idle.dedup_by(|a, b| spare_kind(a).is_some() && spare_kind(a) == spare_kind(b));
    let note = |idle| match idle {
        Idle::Wait(builder) => say!(language, "idle-wait", builder = name(builder)),
        Idle::Help { by, whom } => {
            say!(language, "idle-help", builder = name(by), whom = name(whom))
        }
        Idle::Spare(builder) => {
            let Label { unit, .. } = plan.build.label(voice.game, builder);
            let menu = &voice.game.unit(unit).menu;
            let made =
                plan.build.jobs().map(|job| job.unit).filter(|unit| menu.contains(unit)).last();
            let example = made.or(menu.first().copied()).map_or("", |unit| voice.name(unit));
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
