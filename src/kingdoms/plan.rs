//! A build, simulated: when each job ends and what the shortfalls cost.

use std::ops::ControlFlow;

use super::simulator::{Moment, Run, Supply, simulate};
use super::{Build, Builder, Game, Job, Mana, Setup, Stint, Task, Tick};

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
pub struct Done {
    pub by: Builder,
    pub job: Job,
    pub stint: Stint,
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
    /// A second builder of a kind, which gets only the steps labelled for it.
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
    pub jobs: Vec<Done>,
    pub shortfalls: Vec<Shortfall>,
    /// Evenly spaced moments, from tick 1 to the finish.
    pub curve: Vec<Moment>,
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

        let jobs = job_stints(&build, &run).zip(job_stints(&build, &unhindered));
        let done = |(stint, ideal): (Stint, Stint)| {
            let step = build.steps[stint.step];
            let lost = stint.finish.since(stint.start).since(ideal.finish.since(ideal.start));
            Some(Done { by: step.by, job: step.job()?, stint, lost })
        };
        Some(Self {
            setup: game.setup,
            finish: run.end.tick,
            lost: run.end.tick.since(unhindered.end.tick),
            jobs: jobs.filter_map(done).collect(),
            shortfalls,
            curve: curve.moments.into_iter().chain([run.end]).collect(),
            run,
            build,
        })
    }

    /// A second's income from all that is finished by `tick`.
    pub fn income_at(&self, game: Game, tick: Tick) -> Mana {
        let jobs = self.finished_by(tick).map(|job| game.unit(job.unit).income_on(job.site).0);
        Mana(game.unit(game.monarch()).income.0 + jobs.sum::<f64>())
    }

    pub(super) fn finished_by(&self, tick: Tick) -> impl Iterator<Item = Job> {
        self.jobs.iter().filter(move |done| done.stint.finish <= tick).map(|done| done.job)
    }

    /// What a builder did, in order.
    pub fn stints(&self, builder: Builder) -> impl Iterator<Item = &Stint> {
        self.run.stints.iter().filter(move |stint| self.build.steps[stint.step].by == builder)
    }

    pub fn idle(&self, game: Game) -> Vec<Idle> {
        let mut idle = Vec::new();
        for (builder, _) in self.build.builders(game) {
            let mut list = self.build.list(builder).peekable();
            if list.peek().is_none() && self.build.label(game, builder).nth > 1 {
                idle.push(Idle::Spare(builder));
            }
            let last_work = self
                .stints(builder)
                .filter(|stint| stint.frame.is_some())
                .map(|stint| stint.step)
                .max();
            idle.extend(list.filter_map(|at| match self.build.steps[at].task {
                Task::Wait(ticks) if ticks == Tick::ZERO || Some(at) > last_work => {
                    Some(Idle::Wait(builder))
                }
                Task::Help(whom) if self.stints(builder).all(|stint| stint.step != at) => {
                    Some(Idle::Help { by: builder, whom })
                }
                _ => None,
            }));
        }
        idle.dedup();
        idle
    }
}

/// The stints of the jobs, in the order typed.
fn job_stints(build: &Build, run: &Run) -> impl Iterator<Item = Stint> + use<> {
    let mut stints = run.stints.clone();
    stints.retain(|stint| build.steps[stint.step].job().is_some());
    stints.sort_by_key(|stint| stint.step);
    stints.into_iter()
}

fn note_shortfall(shortfalls: &mut Vec<Shortfall>, now: &Moment) {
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

/// Keeps every moment at first, and every other one each time that it fills up.
#[derive(Default)]
struct Curve {
    moments: Vec<Moment>,
    thinnings: u32,
}

impl Curve {
    fn note(&mut self, now: &Moment) {
        let is_kept =
            |moment: &Moment, thinnings| (moment.tick.0 - 1).trailing_zeros() >= thinnings;
        if is_kept(now, self.thinnings) {
            self.moments.push(*now);
            if self.moments.len() > CURVE_POINTS {
                self.thinnings += 1;
                self.moments.retain(|moment| is_kept(moment, self.thinnings));
            }
        }
    }
}
