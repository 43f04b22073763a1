//! A build, simulated: when each job ends and what the shortfalls cost.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use crate::games::kingdoms::engine::build::{Build, Builder, Job, Player, Setup};
use crate::games::kingdoms::engine::economy::{Halt, Run, Sample, Supply, WorkSpan, simulate};
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::options::Deadline;

/// Shortfalls closer than this count as one.
pub const SHORTFALL_GAP: Tick = Tick(3 * Tick::SECOND.0);
/// The most points kept of the mana curve.
const CURVE_POINTS: usize = 1024;

/// A stretch in which the pool could not pay for full speed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shortfall {
    pub start: Tick,
    pub end: Tick,
    /// The lowest share of full speed.
    pub slowest: f64,
}

/// A finished job, with who did it and when.
#[derive(Clone, Copy, Debug)]
pub struct FinishedJob {
    pub by: Builder,
    pub job: Job,
    pub span: WorkSpan,
    /// How much longer it took than with unlimited mana.
    pub lost: Tick,
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub setup: Setup,
    pub build: Build,
    /// The tick of the last finished job. If a time was asked about, the run goes on to that time.
    pub finish: Tick,
    /// How much sooner the same jobs would be done with unlimited mana.
    pub lost: Tick,
    /// The finished jobs, in the order typed.
    pub jobs: Vec<FinishedJob>,
    pub shortfalls: Vec<Shortfall>,
    /// Evenly spaced samples, from tick 1 to the end.
    pub curve: Vec<Sample>,
    /// A sample for each whole minute.
    pub minutes: Vec<Sample>,
    pub run: Run,
}

impl Plan {
    pub fn new(player: Player, build: Build) -> Result<Self, Halt> {
        let (mut shortfalls, mut curve, mut minutes) = (Vec::new(), Curve::default(), Vec::new());
        let run = simulate(player, &build, Supply::Limited, |now| {
            note_shortfall(&mut shortfalls, now);
            curve.note(now);
            minutes.extend(now.tick.0.is_multiple_of(Tick::MINUTE.0).then_some(*now));
            ControlFlow::Continue(())
        })?;
        let finishes = run.spans.iter().filter(|span| span.job.is_some());
        let finish = finishes.map(|span| span.finish).max().unwrap_or_default();
        let setup = player.setup.with_at(build.end(player).map(Deadline));
        // An `until` step that nobody reached in time has kept the run going past its last job.
        if setup.skirmish.at.is_none() && run.end.tick > finish {
            let cut = player.with_at(Some(Deadline(finish)));
            return Self::new(cut, build).map(|plan| Self { setup, ..plan });
        }
        let unhindered = (!shortfalls.is_empty())
            .then(|| simulate(player, &build, Supply::Endless, |_| ControlFlow::Continue(())).ok())
            .flatten();

        let (spans, ideal) = (job_spans(&run), job_spans(unhindered.as_ref().unwrap_or(&run)));
        let length = |span: &WorkSpan| span.finish.since(span.start);
        let finished = |(key, &span): (_, &WorkSpan)| {
            let lost = length(&span).since(length(ideal.get(key).unwrap_or(&span)));
            Some(FinishedJob { by: span.by, job: span.job?, span, lost })
        };
        let ideal_finish =
            spans.keys().filter_map(|key| ideal.get(key)).map(|span| span.finish).max();
        Ok(Self {
            setup,
            finish,
            lost: finish.since(ideal_finish.unwrap_or(finish)),
            jobs: spans.iter().filter_map(finished).collect(),
            shortfalls,
            curve: curve.samples.into_iter().chain([run.end]).collect(),
            minutes,
            run,
            build,
        })
    }

    /// Whether the plan runs to a set time and not to its last job.
    pub fn is_timed(&self) -> bool {
        self.setup.skirmish.at.is_some()
    }

    /// Whether the army at its end is the answer, and not the time of its last job.
    pub fn is_race(&self) -> bool {
        self.is_timed() || self.build.is_endless()
    }

    /// What a builder did, in order.
    pub fn spans(&self, builder: Builder) -> impl Iterator<Item = &WorkSpan> {
        self.run.spans.iter().filter(move |span| span.by == builder)
    }
}

/// The spans of the finished jobs. The key is the step's index and how often that step was done
/// before, which identifies the same job in another run of the build.
fn job_spans(run: &Run) -> BTreeMap<(usize, usize), WorkSpan> {
    let mut counts = BTreeMap::new();
    let numbered = |span: &WorkSpan| {
        let count = counts.entry(span.step).and_modify(|count| *count += 1).or_insert(0);
        ((span.step, *count), *span)
    };
    run.spans.iter().filter(|span| span.job.is_some()).map(numbered).collect()
}

fn note_shortfall(shortfalls: &mut Vec<Shortfall>, now: &Sample) {
    if now.speed >= 1.0 {
        return;
    }
    match shortfalls.last_mut() {
        Some(last) if now.tick.since(last.end) <= SHORTFALL_GAP => {
            last.end = now.tick;
            last.slowest = last.slowest.min(now.speed);
        }
        _ => shortfalls.push(Shortfall { start: now.tick, end: now.tick, slowest: now.speed }),
    }
}

/// Evenly spaced samples of a run whose length is not known in advance. It keeps every sample at
/// first, and drops every other one each time that it fills up.
#[derive(Default)]
struct Curve {
    samples: Vec<Sample>,
    thinnings: u32,
}

impl Curve {
    fn note(&mut self, now: &Sample) {
        let is_kept =
            |sample: &Sample, thinnings| (sample.tick.0 - 1).trailing_zeros() >= thinnings;
        if is_kept(now, self.thinnings) {
            self.samples.push(*now);
            if self.samples.len() > CURVE_POINTS {
                self.thinnings += 1;
                self.samples.retain(|sample| is_kept(sample, self.thinnings));
            }
        }
    }
}
