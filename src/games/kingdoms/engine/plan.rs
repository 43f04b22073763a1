//! A build, simulated: when each job ends and what the shortfalls cost.

use std::ops::ControlFlow;

use super::simulator::{Run, Sample, Supply, simulate};
use super::{Build, Builder, Game, Job, Mana, Setup, Task, Tick, WorkSpan};

/// Shortfalls closer than this count as one.
const SHORTFALL_GAP: Tick = Tick(3 * Tick::SECOND.0);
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

/// A job as it went.
#[derive(Clone, Copy, Debug)]
pub struct FinishedJob {
    pub by: Builder,
    pub job: Job,
    pub span: WorkSpan,
    /// How much longer it took than with unlimited mana.
    pub lost: Tick,
}

/// A part of a build that does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idle {
    Wait(Builder),
    Help {
        by: Builder,
        whom: Builder,
    },
    /// A helper that stands by for `ticks` while `maker` finishes the builder it is to help.
    Rising {
        by: Builder,
        whom: Builder,
        maker: Builder,
        ticks: Tick,
    },
    /// A builder without steps: a second of its kind, or one whose jobs went to another.
    Spare(Builder),
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub setup: Setup,
    pub build: Build,
    pub finish: Tick,
    /// How much sooner it would end with unlimited mana.
    pub lost: Tick,
    /// In the order typed.
    pub jobs: Vec<FinishedJob>,
    pub shortfalls: Vec<Shortfall>,
    /// Evenly spaced samples, from tick 1 to the finish.
    pub curve: Vec<Sample>,
    pub run: Run,
}

impl Plan {
    /// `None` if the build takes more than [`Tick::LIMIT`].
    pub fn new(game: Game, build: Build) -> Option<Self> {
        let (mut shortfalls, mut curve) = (Vec::new(), Curve::default());
        let run = simulate(game, &build, Supply::Limited, |now| {
            note_shortfall(&mut shortfalls, now);
            curve.note(now);
            ControlFlow::Continue(())
        })?;
        let unhindered = match shortfalls[..] {
            [] => run.clone(),
            _ => simulate(game, &build, Supply::Endless, |_| ControlFlow::Continue(()))?,
        };

        let jobs = job_spans(&build, &run).zip(job_spans(&build, &unhindered));
        let done = |(span, ideal): (WorkSpan, WorkSpan)| {
            let step = build.steps[span.step];
            let lost = span.finish.since(span.start).since(ideal.finish.since(ideal.start));
            Some(FinishedJob { by: step.by, job: step.job()?, span, lost })
        };
        Some(Self {
            setup: game.setup,
            finish: run.end.tick,
            lost: run.end.tick.since(unhindered.end.tick),
            jobs: jobs.filter_map(done).collect(),
            shortfalls,
            curve: curve.samples.into_iter().chain([run.end]).collect(),
            run,
            build,
        })
    }

    /// The mana per second from all that is finished by `tick`.
    pub fn income_at(&self, game: Game, tick: Tick) -> Mana {
        let jobs = self.finished_by(tick).map(|job| game.unit(job.unit).income_on(job.site).0);
        Mana(game.unit(game.monarch()).income.0 + jobs.sum::<f64>())
    }

    pub(super) fn finished_by(&self, tick: Tick) -> impl Iterator<Item = Job> {
        self.jobs.iter().filter(move |done| done.span.finish <= tick).map(|done| done.job)
    }

    /// What a builder did, in order.
    pub fn spans(&self, builder: Builder) -> impl Iterator<Item = &WorkSpan> {
        self.run.spans.iter().filter(move |span| self.build.steps[span.step].by == builder)
    }

    pub fn idle(&self, game: Game) -> Vec<Idle> {
        let mut idle = Vec::new();
        for (builder, unit) in self.build.builders(game) {
            let mut list = self.build.list(builder).peekable();
            let is_passed_over = || {
                let onwards = self.build.jobs().skip_while(|job| job.becomes != Some(builder));
                onwards.skip(1).any(|job| game.unit(unit).makes(job.unit))
            };
            if list.peek().is_none()
                && (self.build.label(game, builder).nth > 1 || is_passed_over())
            {
                idle.push(Idle::Spare(builder));
            }
            let last_work =
                self.spans(builder).filter(|span| span.frame.is_some()).map(|span| span.step).max();
            idle.extend(list.filter_map(|at| match self.build.steps[at].task {
                Task::Wait(ticks) if ticks == Tick::ZERO || Some(at) > last_work => {
                    Some(Idle::Wait(builder))
                }
                Task::Help(whom) if self.spans(builder).all(|span| span.step != at) => {
                    Some(Idle::Help { by: builder, whom })
                }
                Task::Help(whom) => self.standing_by(game, at, whom),
                _ => None,
            }));
        }
        idle.dedup();
        idle
    }

    /// The wait at a `help` step for a builder that the helper could have helped to make.
    fn standing_by(&self, game: Game, step: usize, whom: Builder) -> Option<Idle> {
        let by = self.build.steps[step].by;
        let making = |builder| self.jobs.iter().find(|done| done.job.becomes == Some(builder));
        let (awaited, own) = (making(whom)?, making(by));
        let earlier = self.spans(by).filter(|span| span.step < step).map(|span| span.finish);
        let free = earlier.chain(own.map(|done| done.span.finish)).max().unwrap_or(Tick::ZERO);
        let helper = game.unit(own.map_or(game.monarch(), |done| done.job.unit));
        let ticks = awaited.span.finish.since(free);
        (ticks > Tick::SECOND && helper.helps_with(awaited.job.unit)).then_some(Idle::Rising {
            by,
            whom,
            maker: awaited.by,
            ticks,
        })
    }
}

/// The spans of the jobs, in the order typed.
fn job_spans(build: &Build, run: &Run) -> impl Iterator<Item = WorkSpan> + use<> {
    let mut spans = run.spans.clone();
    spans.retain(|span| build.steps[span.step].job().is_some());
    spans.sort_by_key(|span| span.step);
    spans.into_iter()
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

/// Keeps every sample at first, and every other one each time that it fills up.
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
