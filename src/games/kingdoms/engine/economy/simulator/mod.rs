//! The game's economy, tick by tick. Every rounding here is the game's, and decides single ticks.
//!
//! A frame is an unfinished unit or building. Its owner places it, and helpers may join in.

use std::ops::ControlFlow;

mod losses;

use super::halt::Halt;
use super::run::{Pause, Run, Sample, WorkSpan};
use crate::games::kingdoms::engine::build::{Build, Builder, Cursor, Job, Player, Task};
use crate::games::kingdoms::engine::figures::{K, Mana, Tick, narrow};
use crate::games::kingdoms::engine::units::{Unit, UnitId};

/// The most units that endless steps may finish in one run.
pub const MAX_FINISHED: usize = 10_000;
/// The budget is charged for this many ticks at a time.
const CHARGED_TICKS: u32 = 256;
/// The budget steps that each tick costs.
const STEPS_A_TICK: u64 = 20;
/// The budget steps that each builder's turn adds to a tick.
const STEPS_A_TURN: u64 = 4;

/// Whether mana can run out.
#[derive(Clone, Copy)]
pub enum Supply {
    Limited,
    /// Mana never runs out. Comparing with such a run shows the time lost to shortfalls.
    Endless,
}

/// Returns the tick on which the build's run ends, or `None` if it halts or goes past `limit`.
pub fn finish_by(player: Player, build: &Build, limit: Tick) -> Option<Tick> {
    let watch = |now: &Sample| {
        if now.tick > limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    simulate(player, build, Supply::Limited, watch).ok().map(|run| run.end.tick)
}

/// Runs a build to the time asked about, or else to its last job. `watch` sees every tick, and can
/// stop the run.
pub fn simulate(
    player: Player,
    build: &Build,
    supply: Supply,
    mut watch: impl FnMut(&Sample) -> ControlFlow<()>,
) -> Result<Run, Halt> {
    let mut economy = Economy::new(player, build, supply);
    let (end, last_until) = (build.end(player), build.last_until());
    loop {
        let Economy { tick, jobs_left, finished, .. } = economy;
        if end.map_or(jobs_left == 0 && tick.next() >= last_until, |end| tick == end) {
            return economy.into_run();
        }
        if tick == Tick::LIMIT || tick.0.is_multiple_of(CHARGED_TICKS) && !economy.charge() {
            return Err(Halt::TooSlow);
        }
        if finished > MAX_FINISHED {
            return Err(economy.into_run().err().unwrap_or(Halt::TooManyUnits));
        }
        if economy.income <= 0.0 && end.is_none() && economy.is_starved() {
            return Err(Halt::NeverEnds);
        }
        let sample = economy.tick();
        watch(&sample).continue_value().ok_or(Halt::TooSlow)?;
        economy.run.end = sample;
    }
}

/// A builder's part in a frame.
#[derive(Clone, Copy)]
struct Assignment {
    step: usize,
    /// The builder that placed the frame.
    owner: Builder,
    /// The owner's step, which differs from `step` for a helper.
    frame: usize,
    unit: UnitId,
    /// The share of the frame that one point of work finishes.
    share: f64,
    cost: f64,
    start: Tick,
    /// The run's count of slowed ticks when the builder joined.
    slowed_before: Tick,
}

/// The state of one builder during a run.
#[derive(Clone)]
struct Worker<'a> {
    unit: &'a Unit,
    /// The builder's rate of work. It is that of its unit, or 0 while it is away from its work.
    workertime: f64,
    /// A stack of steps to redo after losses, before the builder's list goes on.
    again: Vec<usize>,
    cursor: Cursor,
    /// A job that the builder has taken and not yet placed, or the `help` or `wait` that it is on.
    step: Option<usize>,
    last_job: Option<Job>,
    assignment: Option<Assignment>,
    /// The first tick on which it may act.
    free_at: Tick,
    /// The first tick on which its helpers may move on.
    done_at: Tick,
}

/// A player's economy as it runs.
#[derive(Clone)]
pub struct Economy<'a> {
    player: Player<'a>,
    build: &'a Build,
    tick: Tick,
    pool: f64,
    spent: f64,
    /// Mana per second.
    income: f64,
    /// All storage together, which a mod can make negative.
    storage: f64,
    /// What the working builders would spend in a tick at full speed.
    demand: f64,
    /// The cache of [`Self::slowdown`]: the last pool and demand, with the speed that they gave.
    last_slowdown: ((f64, f64), f64),
    /// Every builder of the build, finished or not, indexed by its number.
    workers: Vec<Worker<'a>>,
    /// The share of each frame that is still to do, indexed by its owner's number.
    left: Vec<f64>,
    /// The order in which builders act: the monarch, then the others as their frames were placed.
    turns: Vec<Builder>,
    /// Whether a builder has taken each step, so that a shared job is done only once.
    is_taken: Vec<bool>,
    /// How many jobs are unfinished. A job of an endless step counts only once it is taken.
    jobs_left: usize,
    finished: usize,
    /// Whether a frame was placed, joined or finished since [`Self::apply_changes`].
    has_changed: bool,
    /// How many of the run's spans [`Self::apply_changes`] has already counted in.
    spans_seen: usize,
    run: Run,
}

impl<'a> Economy<'a> {
    pub fn new(player: Player<'a>, build: &'a Build, supply: Supply) -> Self {
        let is_taken = vec![false; build.steps.len()];
        let worker = |(slot, unit)| {
            let cursor = Cursor::new(Builder(slot), unit);
            let is_done = cursor.is_done(&build.steps, &is_taken, Tick::ZERO);
            Worker {
                unit: player.unit(unit),
                workertime: player.unit(unit).workertime,
                again: Vec::new(),
                cursor,
                step: None,
                last_job: None,
                assignment: None,
                free_at: if Builder(slot) == Builder::MONARCH { Tick::ZERO } else { Tick::NEVER },
                done_at: if is_done { Tick::ZERO } else { Tick::NEVER },
            }
        };
        let monarch = player.unit(player.monarch());
        let (pool, storage) = match supply {
            Supply::Limited => (f64::from(player.setup.mana.get()), monarch.storage.0),
            Supply::Endless => (f64::INFINITY, f64::INFINITY),
        };
        let mut economy = Self {
            player,
            build,
            tick: Tick::ZERO,
            pool,
            spent: 0.0,
            income: monarch.income.0,
            storage,
            demand: 0.0,
            last_slowdown: Default::default(),
            workers: build.builder_units(player).into_iter().enumerate().map(worker).collect(),
            left: vec![1.0; build.builder_slots()],
            turns: vec![Builder::MONARCH],
            is_taken,
            jobs_left: build
                .steps
                .iter()
                .filter(|step| step.job().is_some() && !step.is_endless())
                .count(),
            finished: 0,
            has_changed: false,
            spans_seen: 0,
            run: Run { spans: Vec::with_capacity(build.steps.len()), ..Run::default() },
        };
        economy.take_turns(economy.pool, 1.0);
        economy.apply_changes();
        economy
    }

    /// Runs one tick in the game's order: income, speed, builders, then the clamp to capacity.
    fn tick(&mut self) -> Sample {
        self.tick = self.tick.next();
        let mut pool = narrow(self.pool + self.income * K);
        if pool < 0.0 {
            pool = 0.0;
        }

        let mut speed = 1.0;
        if pool < self.demand {
            speed = self.slowdown(pool);
            self.run.slowed.0 += u32::from(speed < 1.0);
        }

        self.spent += pool.min(self.demand);
        pool = self.take_turns(pool, speed);

        let capacity = self.storage.max(1.0);
        if pool > capacity {
            self.run.wasted.0 += pool - capacity;
            pool = capacity;
            if self.tick == Tick(1) {
                self.run.spilled = self.run.wasted;
            }
        } else if pool < 0.0 {
            pool = 0.0;
        }

        self.pool = pool;
        let (mana, capacity, spent) = (Mana(pool), Mana(capacity), Mana(self.spent));
        if self.has_changed {
            self.apply_changes();
        }
        Sample { tick: self.tick, mana, capacity, spent, speed }
    }

    /// Charges the next [`CHARGED_TICKS`] ticks to the budget. Returns false if it is spent.
    #[cold]
    fn charge(&mut self) -> bool {
        let (ticks, turns) = (u64::from(CHARGED_TICKS), self.turns.len() as u64);
        self.run.turns += ticks * turns;
        self.player.budget.spend(ticks * (STEPS_A_TICK + STEPS_A_TURN * turns));
        !self.player.budget.is_spent()
    }

    /// Whether builders need mana and the pool is empty. It is called only when there is no income.
    #[cold]
    fn is_starved(&self) -> bool {
        self.pool == 0.0 && self.demand > 0.0
    }

    /// Returns the share of full speed that `pool` can pay for. During a shortfall the pool holds
    /// the same income tick after tick, so the result is cached to save a slow division.
    fn slowdown(&mut self, pool: f64) -> f64 {
        if self.last_slowdown.0 != (pool, self.demand) {
            self.last_slowdown = ((pool, self.demand), narrow(pool / self.demand));
        }
        self.last_slowdown.1
    }

    /// Gives each builder its turn, and returns what is left of `pool`. The pool is passed by value
    /// so that it can stay in a register.
    fn take_turns(&mut self, mut pool: f64, speed: f64) -> f64 {
        for turn in 0..self.turns.len() {
            let builder = self.turns[turn];
            let worker = &self.workers[builder.0];
            let Some(assignment) = &worker.assignment else {
                if worker.free_at <= self.tick {
                    self.idle_turn(builder);
                }
                continue;
            };
            let mut work = speed * (worker.workertime * K) * assignment.share;
            let mut price = work * assignment.cost;
            if pool < price {
                let scale = if pool > 0.0 { pool / price } else { 0.0 };
                (work, price) = (work * scale, price * scale);
            }
            pool = narrow(pool - price);
            let left = &mut self.left[assignment.owner.0];
            if *left - work > 0.0 {
                *left = narrow(*left - work);
            } else {
                self.finish(assignment.owner);
            }
        }
        pool
    }

    /// Plays the turn of a builder that has no frame to work on. Placing or joining a frame takes
    /// the whole turn.
    #[cold]
    fn idle_turn(&mut self, builder: Builder) {
        while self.workers[builder.0].free_at <= self.tick {
            let Some(step) = self.workers[builder.0].step else {
                self.take_step(builder);
                continue;
            };
            match self.build.steps[step].task {
                Task::Make(job) => {
                    let is_new = |made: &Builder| {
                        self.workers[made.0].done_at > Tick::ZERO && !self.turns.contains(made)
                    };
                    self.turns.extend(job.becomes.filter(is_new));
                    (self.workers[builder.0].step, self.left[builder.0]) = (None, 1.0);
                    return self.join(builder, step, builder, step, job.unit);
                }
                Task::Help(other) if self.tick < self.workers[other.0].done_at => {
                    let helper = self.workers[builder.0].unit;
                    let frame = self.workers[other.0].assignment;
                    // Work on a frame starts on the tick after it is placed.
                    let is_seen =
                        |work: &Assignment| work.start + self.player.joining() <= self.tick.next();
                    if let Some(work) = frame.filter(|work| {
                        work.owner == other && is_seen(work) && helper.helps_with(work.unit)
                    }) {
                        self.join(builder, step, other, work.frame, work.unit);
                    }
                    return;
                }
                Task::Help(_) | Task::Wait(_) => self.workers[builder.0].step = None,
            }
        }
    }

    /// Takes the next step and starts the pause before it, or retires the builder.
    fn take_step(&mut self, builder: Builder) {
        let (steps, now, worker) = (&self.build.steps, self.tick, &mut self.workers[builder.0]);
        self.has_changed = true;
        let is_done = worker.cursor.is_done(steps, &self.is_taken, now);
        let again = worker.again.pop();
        worker.step =
            again.or_else(|| worker.cursor.take(steps, &self.is_taken, now).filter(|_| !is_done));
        let Some(step) = worker.step else {
            (worker.free_at, worker.done_at) = (Tick::NEVER, worker.done_at.min(now));
            return;
        };
        self.is_taken[step] = true;
        self.jobs_left += usize::from(
            steps[step].job().is_some() && (steps[step].is_endless() || again.is_some()),
        );
        worker.free_at = now + self.player.pause(worker.unit, worker.last_job, steps[step].task);
        if let Some(kind) =
            self.player.pause_kind(steps[step].task).filter(|_| worker.free_at > now)
        {
            self.run.pauses.push(Pause { by: builder, kind, start: now, finish: worker.free_at });
        }
        match steps[step].task {
            Task::Make(job) => worker.last_job = Some(job),
            Task::Help(_) => {}
            Task::Wait(_) => self.run.spans.push(WorkSpan {
                by: builder,
                step,
                job: None,
                frame: None,
                start: now,
                finish: worker.free_at,
                slowed: Tick::ZERO,
                mana: Mana::default(),
            }),
        }
    }

    /// Sets `builder` to work from the next tick on the frame of `owner`, who may be itself.
    fn join(&mut self, builder: Builder, step: usize, owner: Builder, frame: usize, unit: UnitId) {
        self.workers[builder.0].assignment = Some(Assignment {
            step,
            owner,
            frame,
            unit,
            share: self.player.unit(unit).share_of_work(),
            cost: self.player.unit(unit).cost.0,
            start: self.tick.next(),
            slowed_before: self.run.slowed,
        });
        self.has_changed = true;
    }

    /// Returns a builder's work on its frame so far, or `None` if it placed or joined the frame on
    /// this very tick.
    fn span(&self, by: Builder, assignment: Assignment) -> Option<WorkSpan> {
        (assignment.start <= self.tick).then(|| WorkSpan {
            by,
            step: assignment.step,
            job: self.build.steps[assignment.step].job(),
            frame: Some(assignment.frame),
            start: assignment.start,
            finish: self.tick,
            slowed: self.run.slowed.since(assignment.slowed_before),
            mana: Mana(self.pool),
        })
    }

    /// Finishes the frame that `owner` placed, which frees all its builders at once.
    #[cold]
    fn finish(&mut self, owner: Builder) {
        let (steps, next) = (&self.build.steps, self.tick.next());
        for turn in 0..self.turns.len() {
            let builder = self.turns[turn];
            let worker = &mut self.workers[builder.0];
            let Some(assignment) = worker.assignment.take_if(|work| work.owner == owner) else {
                continue;
            };
            worker.free_at = next;
            if builder == owner
                && worker.again.is_empty()
                && worker.cursor.is_done(steps, &self.is_taken, next)
            {
                worker.done_at = next;
            }
            if let Some(made) = steps[assignment.step].job().and_then(|job| job.becomes) {
                self.workers[made.0].free_at = next;
            }
            self.run.spans.extend(self.span(builder, assignment));
        }
        (self.jobs_left, self.finished) = (self.jobs_left - 1, self.finished + 1);
        self.has_changed = true;
    }

    /// Updates income, storage, turns and demand for the next tick. A unit earns and stores only
    /// from the tick after its finish.
    #[cold]
    fn apply_changes(&mut self) {
        for span in &mut self.run.spans[self.spans_seen..] {
            span.mana = Mana(self.pool);
            if let Some(job) = span.job {
                let unit = self.player.unit(job.unit);
                self.income += unit.income_on(job.site).0;
                self.storage += unit.storage.0;
            }
        }
        self.spans_seen = self.run.spans.len();

        let workers = &self.workers;
        self.turns.retain(|builder| self.tick < workers[builder.0].done_at);
        let drain = |builder: &Builder| {
            let worker = &workers[builder.0];
            worker.assignment.map(|work| worker.workertime * work.share * work.cost)
        };
        self.demand = self.turns.iter().filter_map(drain).sum::<f64>() * K;
        self.has_changed = false;
    }

    fn into_run(self) -> Result<Run, Halt> {
        let made = self.run.spans.iter().filter_map(|span| Some(span.job?.unit));
        if let Some((_, unit)) = self.player.over_limit(made) {
            return Err(Halt::OverLimit(unit));
        }
        let under_way = |&by: &Builder| self.span(by, self.workers[by.0].assignment?);
        Ok(Run { unfinished: self.turns.iter().filter_map(under_way).collect(), ..self.run })
    }
}
