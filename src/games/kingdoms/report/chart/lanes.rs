//! The lanes under a chart: bars that show what each builder worked on and when, in a colour for
//! each kind of work.

use std::collections::BTreeMap;

use super::curves::shortfalls;
use crate::games::kingdoms::engine::{
    Builder, Pause, PauseKind, Plan, Task, Tick, UnitId, WorkSpan,
};
use crate::games::kingdoms::report::PlanView;
use crate::games::kingdoms::report::names::builder_name;
use crate::games::kingdoms::words::say;
use crate::report::chart::palette::*;
use crate::report::chart::{Bars, Colour, Key, Lane, Pen};

/// With more builders than this, those of one type share a lane. A lane with more rows than this is
/// packed.
const MAX_LANES: usize = 5;
/// A gap between two jobs of one kind is drawn only if it is longer than this share of the time
/// axis.
const SHORTEST_PAUSE: f64 = 0.01;
/// A pause for walking or the pad gets a thin bar if it is longer than this share of the time axis.
const SHORTEST_STRIP: f64 = 0.002;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Work {
    Make(UnitId),
    Help,
    Wait,
    Pause(PauseKind),
}

impl Work {
    fn of(plan: &Plan, span: &WorkSpan) -> Self {
        match plan.build.steps[span.step].task {
            Task::Make(job) => Self::Make(job.unit),
            Task::Help(_) => Self::Help,
            Task::Wait(_) => Self::Wait,
        }
    }
}

/// A span of one builder's work, before it is joined with its neighbours into bars.
struct Stint<'a> {
    work: Work,
    span: &'a WorkSpan,
    is_finished: bool,
}

/// Returns every span of work in the plan, each with whether it was finished.
fn spans(plan: &Plan) -> impl Iterator<Item = (&WorkSpan, bool)> {
    let finished = plan.run.spans.iter().map(|span| (span, true));
    finished.chain(plan.run.unfinished.iter().map(|span| (span, false)))
}

/// The pauses that are long enough to see.
fn strips(plan: &Plan, end: Tick) -> impl Iterator<Item = &Pause> {
    let shortest = Tick((f64::from(end.0) * SHORTEST_STRIP) as u32);
    plan.run.pauses.iter().filter(move |pause| pause.finish.min(end).since(pause.start) > shortest)
}

/// Draws the lanes of one chart, in the same colours for all its plans.
pub struct Lanes<'a> {
    view: PlanView<'a>,
    end: Tick,
    /// The colour of each kind of work, in the order of the key. Units for which no colour was left
    /// are not listed, and share [`PALE`].
    colours: Vec<(Work, Colour)>,
}

impl<'a> Lanes<'a> {
    pub fn new(view: PlanView<'a>, plans: &[Plan], end: Tick) -> Self {
        let mut works = Vec::new();
        let pauses =
            plans.iter().flat_map(|plan| strips(plan, end).map(|pause| Work::Pause(pause.kind)));
        for work in plans
            .iter()
            .flat_map(|plan| spans(plan).map(|(span, _)| Work::of(plan, span)))
            .chain(pauses)
        {
            if !works.contains(&work) {
                works.push(work);
            }
        }
        works.sort_by_key(|&work| match work {
            Work::Make(unit) => u8::from(!view.player.unit(unit).is_troop()),
            Work::Help | Work::Wait | Work::Pause(_) => 2,
        });
        // Troops take colours from the front of the list and other units from the back, so that a
        // building seldom changes colour from one chart to the next.
        let mut free = [YELLOW, PURPLE, MINT, VIOLET, BROWN, ORANGE].into_iter();
        let mut lodestone = Some(BLUE);
        let mut colour = |work| match work {
            Work::Make(unit) if view.player.unit(unit).is_troop() => free.next(),
            Work::Make(unit) => lodestone
                .take_if(|_| view.player.unit(unit).needs_site)
                .or_else(|| free.next_back()),
            Work::Help => Some(GREEN),
            Work::Wait => Some(GREY),
            Work::Pause(PauseKind::Walk) => Some(INK),
            Work::Pause(PauseKind::Pad) => Some(SLATE),
        };
        let colours = works.into_iter().filter_map(|work| Some((work, colour(work)?))).collect();
        Self { view, end, colours }
    }

    fn name(&self, work: Work) -> String {
        match work {
            Work::Make(unit) => self.view.name(unit).to_owned(),
            Work::Help => say!(self.view.language, "chart-helping"),
            Work::Wait => say!(self.view.language, "chart-waiting"),
            Work::Pause(PauseKind::Walk) => say!(self.view.language, "chart-walking"),
            Work::Pause(PauseKind::Pad) => say!(self.view.language, "chart-pad"),
        }
    }

    pub fn key(&self, lanes: &[Lane]) -> Key {
        let language = self.view.language;
        let named =
            self.colours.iter().map(|&(work, colour)| (Pen::Solid(colour), self.name(work)));
        let mut bars = lanes.iter().flat_map(|lane| &lane.rows).flatten();
        let other = (bars.any(|bars| bars.colour == PALE))
            .then(|| (Pen::Solid(PALE), say!(language, "chart-other")));
        let trouble = (lanes.iter().any(|lane| !lane.trouble.is_empty()))
            .then(|| (Pen::Trouble, say!(language, "chart-shortfall")));
        named.chain(other).chain(trouble).collect()
    }

    /// Returns a lane for each builder that did anything, or for each type if there are many
    /// builders.
    pub fn by_builder(&self, plan: &Plan) -> Vec<Lane> {
        let (view, rows) = (self.view, self.rows(plan));
        let is_folded = rows.len() > MAX_LANES;
        let kind = |builder| plan.build.label(view.player, builder).unit;
        let mut groups: Vec<(Builder, Vec<_>)> = Vec::new();
        for (builder, row) in rows {
            match groups.iter_mut().find(|(first, _)| is_folded && kind(*first) == kind(builder)) {
                Some((_, rows)) => rows.push(row),
                None => groups.push((builder, vec![row])),
            }
        }
        let lane = |(first, rows): (Builder, Vec<_>)| match rows.len() {
            1 => lane(plan, builder_name(view, plan, first), rows),
            count => lane(plan, format!("{} ×{count}", view.name(kind(first))), rows),
        };
        groups.into_iter().map(lane).collect()
    }

    /// Returns one lane that holds all the plan's builders.
    pub fn whole(&self, plan: &Plan, label: String) -> Lane {
        lane(plan, label, self.rows(plan).into_iter().map(|(_, row)| row).collect())
    }

    /// Returns each builder's row of bars. Spans of the same work that follow closely share a
    /// label.
    fn rows(&self, plan: &Plan) -> Vec<(Builder, Vec<Bars>)> {
        let mut lists: BTreeMap<Builder, Vec<_>> = BTreeMap::new();
        for (span, is_finished) in spans(plan) {
            lists.entry(span.by).or_default().push(Stint {
                work: Work::of(plan, span),
                span,
                is_finished,
            });
        }
        let pause = Tick((f64::from(self.end.0) * SHORTEST_PAUSE) as u32).max(Tick(2));
        let bars = |run: &[Stint]| {
            let (work, first) = (run[0].work, run[0].span);
            let label = match (work, run.iter().filter(|stint| stint.is_finished).count()) {
                (Work::Make(_), count @ 2..) => format!("{} ×{count}", self.name(work)),
                _ => self.name(work),
            };
            let ends = run.iter().map(|stint| stint.span.finish.min(self.end).0.into()).collect();
            Bars {
                label,
                colour: self.colour(work),
                start: first.start.0.into(),
                ends,
                is_thin: false,
            }
        };
        let row = |(builder, list): (Builder, Vec<Stint>)| {
            let runs = list
                .chunk_by(|a, b| a.work == b.work && b.span.start.since(a.span.finish) <= pause);
            (builder, Vec::from_iter(runs.map(bars)))
        };
        let mut rows = BTreeMap::from_iter(lists.into_iter().map(row));
        for pause in strips(plan, self.end) {
            rows.entry(pause.by).or_default().push(Bars {
                label: String::new(),
                colour: self.colour(Work::Pause(pause.kind)),
                start: pause.start.0.into(),
                ends: vec![pause.finish.min(self.end).0.into()],
                is_thin: true,
            });
        }
        rows.into_iter().collect()
    }

    fn colour(&self, work: Work) -> Colour {
        self.colours.iter().find(|&&(own, _)| own == work).map_or(PALE, |&(_, colour)| colour)
    }
}

/// Makes a lane. Shortfalls are marked only between the start and the end of its work.
fn lane(plan: &Plan, label: String, rows: Vec<Vec<Bars>>) -> Lane {
    let from = rows.iter().flatten().map(|bars| bars.start).fold(f64::INFINITY, f64::min);
    let to = rows.iter().flatten().flat_map(|bars| &bars.ends).copied().fold(0.0, f64::max);
    let trouble = shortfalls(plan).into_iter().map(|(start, end)| (start.max(from), end.min(to)));
    let rows = if rows.len() > MAX_LANES { packed(rows) } else { rows };
    Lane { label, rows, trouble: trouble.filter(|(start, end)| start <= end).collect() }
}

/// Lets builders that work one after another share a row, which keeps the rows high enough to see.
fn packed(rows: Vec<Vec<Bars>>) -> Vec<Vec<Bars>> {
    let mut packed: Vec<Vec<Bars>> = Vec::new();
    for row in rows {
        let start = row.iter().map(|bars| bars.start).fold(f64::INFINITY, f64::min);
        match packed
            .iter_mut()
            .find(|shared| shared.iter().all(|bars| bars.ends.last() <= Some(&start)))
        {
            Some(free) => free.extend(row),
            None => packed.push(row),
        }
    }
    packed
}
