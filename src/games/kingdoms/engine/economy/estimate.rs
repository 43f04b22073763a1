//! A finish estimated from event to event instead of tick by tick, to rank candidates quickly.
//!
//! Between two events every rate is constant, and a shortfall slows all frames alike, so one
//! division finds the next event. No answer ever shows an estimate.

use super::simulator::MAX_FINISHED;
use crate::budget::Budget;
use crate::games::kingdoms::engine::build::{Build, Builder, Cursor, Job, Player, Step, Task};
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::units::{Unit, UnitId};

const TICKS_A_SECOND: f64 = Tick::SECOND.0 as f64;
/// A share of a frame too small to be anything but rounding.
const EPSILON: f64 = 1e-9;
/// The budget steps that each visit to a worker costs.
const STEPS: u64 = 8;

/// A placeholder for whichever builder first runs out of its own steps and has the job on its menu.
/// A step that is given to it is called open. With troops left open, a new factory pays off in one
/// move of the search.
pub const ANYONE: Builder = Builder(usize::MAX);

/// Where a build stands at the time asked about, or else at its last job.
#[derive(Clone, Copy, Debug, Default)]
pub struct Estimate {
    pub tick: f64,
    /// The mana value of the finished troops.
    pub army: f64,
    /// The mana value of the unfinished troops, each counted by the share of it that is done.
    pub army_under_way: f64,
    /// The mana that comes in each second.
    pub income: f64,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Unbuilt,
    Idle,
    Making(Job),
    Helping(Builder),
    Done,
}

#[derive(Clone, Copy)]
struct Worker {
    unit: UnitId,
    state: State,
    cursor: Cursor,
    /// Where the builder goes on looking for an open step, once its own steps are done.
    open: usize,
    /// The tick on which the builder's pause or wait is over.
    ready: f64,
    last_job: Option<Job>,
    /// Whether its current step is an endless one.
    is_endless: bool,
    /// The share of its frame that is still to do.
    left: f64,
    /// The combined workertime of the helpers on its frame, without its own.
    workertime: f64,
    /// The share of its frame that is done in a tick at full speed.
    rate: f64,
}

impl Worker {
    fn has_job(&self) -> bool {
        matches!(self.state, State::Making(_))
    }
}

/// What the builders are doing between two events.
struct Workload {
    /// The mana that they would spend in a tick at full speed.
    demand: f64,
    /// The ticks until the next frame would be finished at full speed.
    to_finish: f64,
    /// The ticks until the next builder's pause is over.
    to_ready: f64,
}

/// Estimates one player's builds, and reuses its buffers from one build to the next.
pub struct Estimator<'a> {
    player: Player<'a>,
    monarch: UnitId,
    workers: Vec<Worker>,
    /// The builder that took each step in the last run.
    takers: Vec<Builder>,
    is_taken: Vec<bool>,
    /// The player's budget, with a separate count of what this estimator has spent.
    pub budget: Budget,
}

impl<'a> Estimator<'a> {
    pub fn new(player: Player<'a>) -> Self {
        let (workers, takers, is_taken) = Default::default();
        let budget = player.budget.counted();
        Self { player, monarch: player.monarch(), workers, takers, is_taken, budget }
    }

    /// Returns `build` with each open step given to the builder that would take it. The steps come
    /// out grouped by builder.
    pub fn settle(&mut self, build: &Build) -> Option<Build> {
        self.finish(build)?;
        let mut steps: Vec<_> = build.steps.iter().zip(&self.takers).collect();
        steps.sort_by_key(|&(step, &taker)| (taker, step.by == ANYONE));
        let steps = steps.into_iter().map(|(&step, &by)| Step { by, ..step });
        Some(Build { steps: steps.collect() })
    }

    /// Returns the estimated end of the build, in ticks.
    pub fn finish(&mut self, build: &Build) -> Option<f64> {
        self.run(build).map(|estimate| estimate.tick)
    }

    /// Returns `None` if a step has no builder, if someone would wait for ever in a run with no
    /// end, or if the budget is spent.
    pub fn run(&mut self, build: &Build) -> Option<Estimate> {
        (!self.budget.is_spent()).then_some(())?;
        let mut visits = 0;
        let estimate = self.estimate(build, &mut visits);
        self.budget.spend(visits * STEPS);
        estimate
    }

    /// `visits` counts how often a worker is looked at, which is what takes the time.
    fn estimate(&mut self, build: &Build, visits: &mut u64) -> Option<Estimate> {
        let unbuilt = Worker {
            unit: self.monarch,
            state: State::Unbuilt,
            cursor: Cursor::new(Builder::MONARCH, self.monarch),
            open: 0,
            ready: 0.0,
            last_job: None,
            is_endless: false,
            left: 1.0,
            workertime: 0.0,
            rate: 0.0,
        };
        self.workers.clear();
        self.workers.resize(build.builder_slots(), unbuilt);
        self.workers[Builder::MONARCH.0].state = State::Idle;
        self.takers.clear();
        self.takers.extend(build.steps.iter().map(|step| step.by));
        self.is_taken.clear();
        self.is_taken.resize(build.steps.len(), false);
        *visits += (build.steps.len() * (self.workers.len() + 3)) as u64;

        let monarch = self.player.unit(self.monarch);
        let (mut income, mut capacity) = (monarch.income.0 / TICKS_A_SECOND, monarch.storage.0);
        let mut pool = f64::from(self.player.setup.mana.get()).min(capacity.max(1.0));
        let mut jobs_left =
            build.steps.iter().filter(|step| step.job().is_some() && !step.is_endless()).count();
        let end = build.end(self.player).map_or(f64::INFINITY, |end| end.0.into());
        let (mut now, mut army, mut finished) = (0.0, 0.0, 0);
        while now < end {
            while self.dispatch(build, now, visits) {}
            let Workload { demand, to_finish, to_ready } = self.set_rates(now);
            if end.is_infinite() && jobs_left == 0 && !self.workers.iter().any(Worker::has_job) {
                let is_stuck = |worker: &Worker| matches!(worker.state, State::Helping(_));
                (!self.workers.iter().any(is_stuck)).then_some(())?;
                break;
            }
            let to_ready = to_ready.min(end - now);
            if to_finish.min(to_ready).is_infinite() || finished > MAX_FINISHED {
                return None;
            }

            let (passed, worked) = advance(pool, income, demand, to_finish, to_ready)?;
            pool = (pool + income * passed - demand * worked).clamp(0.0, capacity.max(1.0));
            now += passed + EPSILON;

            for at in 0..self.workers.len() {
                let worker = &mut self.workers[at];
                let State::Making(job) = worker.state else { continue };
                worker.left -= worker.rate * worked;
                if worker.left <= EPSILON {
                    worker.state = State::Idle;
                    let unit = self.player.unit(job.unit);
                    income += unit.income_on(job.site).0 / TICKS_A_SECOND;
                    capacity += unit.storage.0;
                    (army, finished) = (army + unit.army_value().0, finished + 1);
                    if worker.is_endless {
                        *visits += self.workers.len() as u64 + 3;
                    } else {
                        jobs_left -= 1;
                    }
                    if let Some(made) = job.becomes {
                        let cursor = Cursor::new(made, job.unit);
                        self.workers[made.0] =
                            Worker { unit: job.unit, cursor, state: State::Idle, ..unbuilt };
                    }
                }
            }
        }
        let under_way = |worker: &Worker| match worker.state {
            State::Making(job) => self.player.unit(job.unit).army_value().0 * (1.0 - worker.left),
            _ => 0.0,
        };
        let army_under_way = self.workers.iter().map(under_way).sum();
        Some(Estimate { tick: now, army, army_under_way, income: income * TICKS_A_SECOND })
    }

    /// Gives every free builder its next step. Returns true if one ran out of steps, since that may
    /// free its helpers.
    fn dispatch(&mut self, build: &Build, now: f64, visits: &mut u64) -> bool {
        let (mut has_retired, crew) = (false, self.workers.len() as u64);
        for at in 0..self.workers.len() {
            loop {
                match self.workers[at].state {
                    State::Idle => {}
                    State::Helping(whom) if self.workers[whom.0].state == State::Done => {}
                    _ => break,
                }
                let step = self.next_step(build, Builder(at), now);
                let worker = &mut self.workers[at];
                let Some(Step { task, .. }) = step else {
                    (worker.state, has_retired) = (State::Done, true);
                    break;
                };
                let pause = self.player.pause(self.player.unit(worker.unit), worker.last_job, task);
                // The end of a pause is one more event.
                *visits += if pause > Tick::ZERO { crew } else { 0 };
                worker.ready = worker.ready.max(now) + f64::from(pause.0);
                (worker.left, worker.is_endless) =
                    (1.0, step.is_some_and(|step| step.is_endless()));
                (worker.state, worker.last_job) = match task {
                    Task::Make(job) => (State::Making(job), Some(job)),
                    Task::Help(whom) => (State::Helping(whom), worker.last_job),
                    Task::Wait(_) => (State::Idle, worker.last_job),
                };
            }
        }
        has_retired
    }

    /// Takes the builder's next step of its own, or else the next open step that it can make.
    fn next_step(&mut self, build: &Build, builder: Builder, now: f64) -> Option<Step> {
        let worker = &mut self.workers[builder.0];
        let now = Tick(worker.ready.max(now) as u32);
        if let Some(at) = worker.cursor.take(&build.steps, &self.is_taken, now) {
            self.is_taken[at] = true;
            return Some(build.steps[at]);
        }
        let unit = self.player.unit(worker.unit);
        while let Some(step) = build.steps.get(worker.open) {
            let taker = &mut self.takers[worker.open];
            worker.open += 1;
            if *taker == ANYONE && step.job().is_some_and(|job| unit.makes(job.unit)) {
                *taker = builder;
                return Some(*step);
            }
        }
        None
    }

    /// Sets each frame's rate from the builders that are working on it at `now`.
    fn set_rates(&mut self, now: f64) -> Workload {
        let (mut demand, mut to_finish, mut to_ready) = (0.0, f64::INFINITY, f64::INFINITY);
        self.workers.iter_mut().for_each(|worker| worker.workertime = 0.0);
        for at in 0..self.workers.len() {
            let Worker { state, ready, unit, .. } = self.workers[at];
            match state {
                State::Making(_) | State::Helping(_) if ready > now => {
                    to_ready = to_ready.min(ready - now)
                }
                State::Helping(whom) => {
                    let frame = &mut self.workers[whom.0];
                    if matches!(frame.state, State::Making(job) if self.player.unit(unit).helps_with(job.unit))
                    {
                        frame.workertime += self.player.unit(unit).workertime;
                    }
                }
                _ => {}
            }
        }
        let lag = f64::from(self.player.joining().0.max(1));
        for worker in &mut self.workers {
            worker.rate = 0.0;
            if let State::Making(job) = worker.state
                && worker.ready <= now
            {
                let unit = self.player.unit(job.unit);
                let ticks =
                    frame_ticks(self.player.unit(worker.unit), unit, worker.workertime, lag);
                worker.rate = 1.0 / ticks;
                demand += unit.cost.0 * worker.rate;
                to_finish = to_finish.min(worker.left * ticks);
            }
        }
        Workload { demand, to_finish, to_ready }
    }
}

/// Returns the ticks that pass until the next event, and the ticks of full-speed work that get done
/// in them. The second is smaller in a shortfall. Returns `None` if no event ever comes.
fn advance(
    pool: f64,
    income: f64,
    demand: f64,
    to_finish: f64,
    to_ready: f64,
) -> Option<(f64, f64)> {
    if demand == 0.0 {
        return Some((to_ready, to_ready));
    }
    if income <= 0.0 {
        let (next, to_empty) = (to_finish.min(to_ready), pool / (demand - income));
        return if next <= to_empty {
            Some((next, next))
        } else {
            to_ready.is_finite().then_some((to_ready, to_empty))
        };
    }
    let passed = to_finish.max((demand * to_finish - pool) / income);
    let by_ready = || (to_ready, to_ready.min((pool + income * to_ready) / demand));
    Some(if to_ready < passed { by_ready() } else { (passed, to_finish) })
}

/// Returns the ticks from placing one frame to placing the next, including those lost to placing,
/// joining and rounding up. The owner works alone for the first `lag` ticks.
fn frame_ticks(owner: &Unit, unit: &Unit, helpers_workertime: f64, lag: f64) -> f64 {
    let workertime = owner.workertime + helpers_workertime;
    let (work, alone) = (unit.time * TICKS_A_SECOND, owner.workertime * lag);
    (work - alone) / if work > alone { workertime } else { owner.workertime } + (lag + 1.5)
}
