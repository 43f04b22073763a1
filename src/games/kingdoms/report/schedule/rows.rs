//! Turns what a builder did into rows of a table. A repeated job or group of jobs shares one row.

use std::collections::BTreeMap;

use crate::games::kingdoms::engine::{Builder, Plan, Repeat, Task, Tick, WorkSpan, tally};
use crate::games::kingdoms::report::PlanView;
use crate::games::kingdoms::report::names::{builder_in, job_name};
use crate::games::kingdoms::report::view::counted;
use crate::games::kingdoms::words::say;
use crate::phrase::Case;

/// The longest run of jobs in which each job keeps its own line of finish times.
const LONGEST_RUN: usize = 5;
/// The longest group of steps that is recognised as repeating.
const LONGEST_ROUND: usize = 50;

/// One job, one wait or one `help`.
#[derive(Clone)]
pub struct Entry {
    pub name: String,
    pub start: Tick,
    pub finish: Tick,
    /// The time that the job lost to shortfalls.
    lost: Tick,
    /// The index of its step in the build.
    step: usize,
    repeat: Repeat,
    is_job: bool,
    is_unfinished: bool,
}

/// What `builder` did, in order.
pub fn entries(view: PlanView, plan: &Plan, builder: Builder) -> Vec<Entry> {
    let entry = |span: &WorkSpan, is_cut_off: bool| {
        let step = plan.build.steps[span.step];
        // `plan.jobs` is sorted by step, so a binary search finds this span's job.
        let done = plan.jobs.get(plan.jobs.partition_point(|done| done.span.step < span.step));
        Entry {
            name: activity(view, plan, step.task),
            start: span.start,
            finish: span.finish,
            lost: done.filter(|done| done.span == *span).map_or(Tick::ZERO, |done| done.lost),
            step: span.step,
            repeat: step.repeat,
            is_job: span.job.is_some(),
            is_unfinished: is_cut_off && span.job.is_some(),
        }
    };
    let cut_off = plan.run.unfinished.iter().filter(|span| span.by == builder);
    let finished = plan.spans(builder).map(|span| entry(span, false));
    let mut entries: Vec<_> = finished.chain(cut_off.map(|span| entry(span, true))).collect();
    entries.dedup_by(|next, last| {
        // A `help` step has a span for each job that it helps with, and these merge into one entry.
        // An endless step always ends on an unfinished job, which is not worth showing.
        let is_same_help = !next.is_job && next.step == last.step;
        if is_same_help {
            last.finish = next.finish;
        }
        is_same_help || next.is_unfinished && is_same_loop(last, next)
    });
    entries
}

fn activity(view: PlanView, plan: &Plan, task: Task) -> String {
    match task {
        Task::Make(job) => job_name(view, job),
        Task::Wait(ticks) => say!(view.language, "plan-waits", time = view.exact_seconds(ticks)),
        Task::Help(whom) => {
            say!(view.language, "plan-helps", whom = builder_in(Case::Dative, view, plan, whom))
        }
    }
}

/// Whether both entries come from `nonstop` steps, or from `until` steps with the same end.
fn is_same_loop(a: &Entry, b: &Entry) -> bool {
    match (a.repeat, b.repeat) {
        (Repeat::Until { end: a, .. }, Repeat::Until { end: b, .. }) => a == b,
        pair => pair == (Repeat::Nonstop, Repeat::Nonstop),
    }
}

/// Entries that share a line of a table.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub entries: &'a [Entry],
    /// The number of entries in one round of a repeated group, or 1 if the row is not a group.
    round: usize,
}

/// Splits entries into rows: one for each endless step, each run of one job and each repeated
/// group.
pub fn rows(entries: &[Entry]) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    let is_finite = |entry: &Entry| entry.repeat == Repeat::Once;
    for mut rest in entries.chunk_by(|a, b| is_same_loop(a, b) || is_finite(a) && is_finite(b)) {
        while let Some(first) = rest.first() {
            let Repetition { round, times } = if is_finite(first) {
                repetition(rest)
            } else {
                Repetition { round: 1, times: rest.len() }
            };
            let entries;
            (entries, rest) = rest.split_at(round * times);
            rows.push(Row { entries, round });
        }
    }
    rows
}

/// A sequence of `round` entries that occurs `times` times in a row.
#[derive(Clone, Copy)]
struct Repetition {
    round: usize,
    times: usize,
}

impl Repetition {
    fn entry_count(self) -> usize {
        self.round * self.times
    }
}

/// Finds the repetition that covers the most entries from the start. A group of several entries
/// counts only if it occurs at least three times.
fn repetition(entries: &[Entry]) -> Repetition {
    let is_like = |(a, b): (&Entry, &Entry)| a.name == b.name && !b.is_unfinished;
    let with_round = |round: usize| {
        let repeated = entries.iter().zip(&entries[round..]).take_while(|&pair| is_like(pair));
        Repetition { round, times: 1 + repeated.count() / round }
    };
    let groups =
        (2..=LONGEST_ROUND.min(entries.len())).map(with_round).filter(|group| group.times > 2);
    groups.fold(
        with_round(1),
        |best, group| if group.entry_count() > best.entry_count() { group } else { best },
    )
}

impl<'a> Row<'a> {
    /// Puts entries in one row without looking for groups, so they may come from several builders.
    pub fn of(entries: &'a [Entry]) -> Self {
        Self { entries, round: 1 }
    }

    pub fn start(self) -> Tick {
        self.entries.iter().map(|entry| entry.start).min().unwrap_or_default()
    }

    fn finish(self) -> Tick {
        self.entries.iter().map(|entry| entry.finish).max().unwrap_or_default()
    }

    /// Returns the names of what the row makes, if it has only finished jobs and is not a group.
    pub fn products(self) -> Option<Vec<&'a str>> {
        let is_plain = self.round == 1
            && self.entries.iter().all(|entry| entry.is_job && !entry.is_unfinished);
        is_plain.then(|| self.counts().into_iter().map(|(name, _)| name).collect())
    }

    fn counts(self) -> Vec<(&'a str, usize)> {
        tally(self.entries.iter().map(|entry| (entry.name.as_str(), 1)))
    }

    /// Names the row's entries with their counts: `Swordsman ×24`, or `(Swordsman ×2, Archer) ×3`.
    fn name(self) -> String {
        if self.round == 1 {
            let names = self.counts().into_iter().map(|(name, count)| counted(name, count));
            return Vec::from_iter(names).join(", ");
        }
        let round = Vec::from_iter(rows(&self.entries[..self.round]).into_iter().map(Row::name));
        counted(&format!("({})", round.join(", ")), self.entries.len() / self.round)
    }

    /// What an endless row repeats: `Swordsman`, `(Swordsman ×2, Archer)`.
    fn one_round(self) -> String {
        let steps =
            BTreeMap::from_iter(self.entries.iter().map(|entry| (entry.step, entry.name.as_str())));
        match &tally(steps.into_values().map(|name| (name, 1)))[..] {
            [(name, _)] => (*name).to_owned(),
            counts => format!(
                "({})",
                Vec::from_iter(counts.iter().map(|&(name, count)| counted(name, count))).join(", ")
            ),
        }
    }

    /// Words the row as an order with the time to give it, such as `1:00 Swordsman nonstop`.
    pub fn order(self, view: PlanView) -> String {
        let (language, first) = (view.language, &self.entries[0]);
        let order = match first.repeat {
            Repeat::Nonstop => say!(language, "plan-nonstop", name = self.one_round()),
            Repeat::Until { end, .. } => {
                say!(language, "plan-until", name = self.one_round(), time = end.clock())
            }
            _ if first.is_unfinished => say!(language, "plan-unfinished", name = self.name()),
            Repeat::Once => self.name(),
        };
        format!("{} {order}", self.start().clock())
    }

    /// Returns the row's start and finish, such as `1:00–5:00`.
    pub fn period(self) -> String {
        format!("{}–{}", self.start().clock(), self.finish().clock())
    }

    /// Splits the row into one for each entry, unless it is an endless step.
    pub fn unfolded(self) -> Vec<Self> {
        let is_counted = self.entries.iter().all(|entry| entry.repeat == Repeat::Once);
        if is_counted { self.entries.chunks(1).map(Self::of).collect() } else { vec![self] }
    }

    /// Returns the row's name, and says if it is unfinished. A long run also gets its average time
    /// for one job.
    pub fn describe(self, view: PlanView) -> String {
        let (name, count) = (self.name(), self.entries.len());
        if self.entries.iter().any(|entry| entry.is_unfinished) {
            say!(view.language, "plan-unfinished", name = name)
        } else if count > LONGEST_RUN && self.entries.iter().all(|entry| entry.is_job) {
            let pace = self.finish().since(self.start()).0 as f64 / count as f64;
            let time = view.seconds(Tick(pace.round() as u32));
            say!(view.language, "plan-pace", name = name, time = time)
        } else {
            name
        }
    }

    /// Returns the row's lines of finish times. A long row is folded into one line, but its first
    /// round keeps its own lines, since they show when each unit first appears.
    pub fn finishes(self, view: PlanView) -> Vec<String> {
        let line = |row: Row| {
            let lost = row.entries.iter().fold(Tick::ZERO, |sum, entry| sum + entry.lost);
            let lost = (lost > Tick::ZERO).then(|| format!(" +{}", view.seconds(lost)));
            format!("{} {}{}", row.finish(), row.name(), lost.unwrap_or_default())
        };
        if self.entries.len() <= LONGEST_RUN {
            return self.entries.chunks(1).map(Row::of).map(line).collect();
        }
        let (first, entries) = self.entries.split_at(self.round);
        let first = rows(first).into_iter().flat_map(|row| row.finishes(view));
        first.chain([line(Row { entries, ..self })]).collect()
    }
}
