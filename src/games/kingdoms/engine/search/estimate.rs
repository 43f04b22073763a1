//! A finish estimated from event to event instead of tick by tick, to rank candidates quickly.
//!
//! Between two events every rate is constant, and a shortfall slows all frames alike, so one
//! division finds the next event. No answer ever shows an estimate.

use crate::games::kingdoms::engine::{Build, Builder, Game, Job, Step, Task, Tick, Unit, UnitId};

const TICKS_A_SECOND: f64 = Tick::SECOND.0 as f64;
/// A share of a frame too small to be anything but rounding.
const EPSILON: f64 = 1e-9;

/// Stands for whichever builder first runs out of its own steps and has the job on its menu.
/// With troops left open like this, a new factory pays off in one move of the search.
pub const ANYONE: Builder = Builder(usize::MAX);

/// About how many turns the simulator would take over a build.
pub fn effort(game: Game, build: &Build) -> u64 {
    let busy = build.builders(game).filter(|&(builder, _)| build.list(builder).next().is_some());
    let limit = f64::from(Tick::LIMIT.0);
    let finish = Estimator::new(game).finish(build).map_or(limit, |finish| finish.min(limit));
    finish as u64 * busy.count() as u64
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
    /// The next step to look at for one of its own, and then for an open one.
    own: usize,
    open: usize,
    /// When its walk or wait is over.
    ready: f64,
    has_worked: bool,
    /// Of its frame: the share left, the builders on it, and the share done in a tick.
    left: f64,
    builders: f64,
    rate: f64,
}

pub struct Estimator<'a> {
    game: Game<'a>,
    monarch: UnitId,
    workers: Vec<Worker>,
    /// By step: who took it in the last run.
    takers: Vec<Builder>,
    work: u64,
}

impl<'a> Estimator<'a> {
    pub fn new(game: Game<'a>) -> Self {
        Self { game, monarch: game.monarch(), workers: Vec::new(), takers: Vec::new(), work: 0 }
    }

    /// A count that grows with the time spent so far.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// `build` with each open step given to the builder that would take it, list after list.
    pub fn settle(&mut self, build: &Build) -> Option<Build> {
        self.finish(build)?;
        let mut steps: Vec<_> = build.steps.iter().zip(&self.takers).collect();
        steps.sort_by_key(|&(step, &taker)| (taker, step.by == ANYONE));
        let steps = steps.into_iter().map(|(&step, &by)| Step { by, ..step });
        Some(Build { steps: steps.collect() })
    }

    /// In ticks; `None` if someone would wait for ever or a step has no builder.
    pub fn finish(&mut self, build: &Build) -> Option<f64> {
        let unbuilt = Worker {
            unit: self.monarch,
            state: State::Unbuilt,
            own: 0,
            open: 0,
            ready: 0.0,
            has_worked: false,
            left: 1.0,
            builders: 0.0,
            rate: 0.0,
        };
        self.workers.clear();
        self.workers.resize(build.builder_slots(), unbuilt);
        self.workers[Builder::MONARCH.0].state = State::Idle;
        self.takers.clear();
        self.takers.extend(build.steps.iter().map(|step| step.by));
        self.work += (build.steps.len() * (self.workers.len() + 3)) as u64;

        let monarch = self.game.unit(self.monarch);
        let (mut income, mut capacity) = (monarch.income.0 / TICKS_A_SECOND, monarch.storage.0);
        let mut pool = f64::from(self.game.setup.mana.get()).min(capacity);
        let (mut now, mut jobs_left) = (0.0, build.jobs().count());
        loop {
            while self.dispatch(build, now) {}
            if jobs_left == 0 {
                let is_stuck = |worker: &Worker| matches!(worker.state, State::Helping(_));
                return (!self.workers.iter().any(is_stuck)).then_some(now);
            }
            let (demand, to_finish, to_ready) = self.staff(now);
            if to_finish.min(to_ready).is_infinite() {
                return None;
            }

            // `worked` is the time that the same progress would take at full speed.
            let to_pay = (demand * to_finish - pool) / income;
            let (mut passed, mut worked) = (to_finish.max(to_pay), to_finish);
            if demand == 0.0 || to_ready < passed {
                (passed, worked) = (to_ready, to_ready.min((pool + income * to_ready) / demand));
            }
            pool = (pool + income * passed - demand * worked).clamp(0.0, capacity);
            now += passed + EPSILON;

            for at in 0..self.workers.len() {
                let worker = &mut self.workers[at];
                let State::Making(job) = worker.state else { continue };
                worker.left -= worker.rate * worked;
                if worker.left <= EPSILON {
                    worker.state = State::Idle;
                    let unit = self.game.unit(job.unit);
                    income += unit.income_on(job.site).0 / TICKS_A_SECOND;
                    capacity += unit.storage.0;
                    jobs_left -= 1;
                    if let Some(made) = job.becomes {
                        self.workers[made.0] =
                            Worker { unit: job.unit, state: State::Idle, ..unbuilt };
                    }
                }
            }
        }
    }

    /// Gives every free builder its next step. True if one ran out, which may free its helpers.
    fn dispatch(&mut self, build: &Build, now: f64) -> bool {
        let mut has_retired = false;
        for at in 0..self.workers.len() {
            loop {
                match self.workers[at].state {
                    State::Idle => {}
                    State::Helping(whom) if self.workers[whom.0].state == State::Done => {}
                    _ => break,
                }
                let task = self.next_task(build, Builder(at));
                let worker = &mut self.workers[at];
                let pause = self.game.pause(worker.unit, worker.has_worked);
                let (state, pause) = match task {
                    Some(Task::Make(job)) => (State::Making(job), pause),
                    Some(Task::Help(whom)) => (State::Helping(whom), pause),
                    Some(Task::Wait(ticks)) => (State::Idle, ticks),
                    None => (State::Done, Tick::ZERO),
                };
                (worker.state, worker.left) = (state, 1.0);
                worker.ready = worker.ready.max(now) + f64::from(pause.0);
                worker.has_worked |= matches!(state, State::Making(_));
                has_retired |= state == State::Done;
            }
        }
        has_retired
    }

    fn next_task(&mut self, build: &Build, builder: Builder) -> Option<Task> {
        let worker = &mut self.workers[builder.0];
        while let Some(step) = build.steps.get(worker.own) {
            worker.own += 1;
            if step.by == builder {
                return Some(step.task);
            }
        }
        let unit = self.game.unit(worker.unit);
        while let Some(step) = build.steps.get(worker.open) {
            let taker = &mut self.takers[worker.open];
            worker.open += 1;
            if *taker == ANYONE && step.job().is_some_and(|job| unit.makes(job.unit)) {
                *taker = builder;
                return Some(step.task);
            }
        }
        None
    }

    /// Sets each frame's rate. Gives the demand, the time to the next finish at full speed, and the
    /// time until the next builder arrives.
    fn staff(&mut self, now: f64) -> (f64, f64, f64) {
        let (mut demand, mut to_finish, mut to_ready) = (0.0, f64::INFINITY, f64::INFINITY);
        self.workers.iter_mut().for_each(|worker| worker.builders = 1.0);
        for at in 0..self.workers.len() {
            let Worker { state, ready, unit, .. } = self.workers[at];
            match state {
                State::Making(_) | State::Helping(_) if ready > now => {
                    to_ready = to_ready.min(ready - now)
                }
                State::Helping(whom) => {
                    let frame = &mut self.workers[whom.0];
                    if matches!(frame.state, State::Making(job) if self.game.unit(unit).helps_with(job.unit))
                    {
                        frame.builders += 1.0;
                    }
                }
                _ => {}
            }
        }
        for worker in &mut self.workers {
            worker.rate = 0.0;
            if let State::Making(job) = worker.state
                && worker.ready <= now
            {
                let unit = self.game.unit(job.unit);
                let ticks = frame_ticks(self.game.unit(worker.unit), unit, worker.builders);
                worker.rate = 1.0 / ticks;
                demand += unit.cost.0 * worker.rate;
                to_finish = to_finish.min(worker.left * ticks);
            }
        }
        (demand, to_finish, to_ready)
    }
}

/// From one frame's placing to the next, with the ticks lost to placing, joining and rounding up.
fn frame_ticks(builder: &Unit, unit: &Unit, builders: f64) -> f64 {
    let work = unit.time * TICKS_A_SECOND / builder.workertime;
    (work + 2.5 * builders - 1.0) / builders
}
