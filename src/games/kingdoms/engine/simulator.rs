//! The game's economy, tick by tick. Every rounding here is the game's, and decides single ticks.

use std::ops::ControlFlow;

use super::rounding::{K, narrow};
use super::{Build, Builder, Game, Mana, Task, Tick, Unit, UnitId};

/// The economy at the end of a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sample {
    pub tick: Tick,
    pub mana: Mana,
    pub capacity: Mana,
    /// The share of full speed that every builder worked at.
    pub speed: f64,
}

/// A stretch that a builder spent on a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WorkSpan {
    pub step: usize,
    /// The step whose frame was worked on: `step` itself, or another's for a helper.
    pub frame: Option<usize>,
    /// The first tick of work.
    pub start: Tick,
    pub finish: Tick,
    /// Ticks below full speed.
    pub slowed: Tick,
    /// The pool after the last tick, which is filled in once that tick is over.
    pub mana: Mana,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub end: Sample,
    /// In the order of their ends.
    pub spans: Vec<WorkSpan>,
    /// Ticks below full speed.
    pub slowed: Tick,
    pub wasted: Mana,
    /// The part of `wasted` that tick 1 cut off the starting mana.
    pub spilled: Mana,
}

#[derive(Clone, Copy)]
pub enum Supply {
    Limited,
    /// For measuring the time lost to shortfalls.
    Endless,
}

/// The finish, unless it comes after `limit`.
pub fn finish_by(game: Game, build: &Build, limit: Tick) -> Option<Tick> {
    let watch = |now: &Sample| {
        if now.tick > limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    simulate(game, build, Supply::Limited, watch).map(|run| run.end.tick)
}

/// Runs a build to its last job. Gives `None` past [`Tick::LIMIT`] or when `watch` breaks off.
pub fn simulate(
    game: Game,
    build: &Build,
    supply: Supply,
    mut watch: impl FnMut(&Sample) -> ControlFlow<()>,
) -> Option<Run> {
    let mut simulation = Simulation::new(game, build, supply);
    simulation.take_turns(simulation.pool, 1.0);
    simulation.apply_changes();
    while simulation.jobs_left > 0 {
        if simulation.tick == Tick::LIMIT {
            return None;
        }
        let sample = simulation.tick();
        watch(&sample).continue_value()?;
        simulation.run.end = sample;
    }
    Some(simulation.run)
}

#[derive(Clone, Copy)]
enum Order {
    /// Walking, rolling out or, with its step, a `wait`.
    Pause(Tick, Option<usize>),
    Make(usize, UnitId),
    Help(usize, Builder),
}

/// A builder's part in a frame.
#[derive(Clone, Copy)]
struct Assignment {
    step: usize,
    frame: usize,
    unit: UnitId,
    share: f64,
    cost: f64,
    start: Tick,
    slowed_before: Tick,
}

struct Worker<'a> {
    unit: &'a Unit,
    /// The next one last.
    orders: Vec<Order>,
    assignment: Option<Assignment>,
    /// The first tick on which it may take up an order.
    free_at: Tick,
    /// The first tick on which its helpers may move on.
    done_at: Tick,
}

impl<'a> Worker<'a> {
    fn new(game: Game<'a>, build: &Build, builder: Builder, unit: UnitId) -> Self {
        let mut orders = Vec::new();
        let mut has_worked = false;
        for step in build.orders(builder) {
            let pause = Order::Pause(game.pause(unit, has_worked), None);
            match build.steps[step].task {
                Task::Wait(ticks) => orders.push(Order::Pause(ticks, Some(step))),
                Task::Help(other) => orders.extend([pause, Order::Help(step, other)]),
                Task::Make(job) => {
                    orders.extend([pause, Order::Make(step, job.unit)]);
                    has_worked = true;
                }
            }
        }
        orders.reverse();
        Self {
            unit: game.unit(unit),
            assignment: None,
            free_at: if builder == Builder::MONARCH { Tick::ZERO } else { Tick::NEVER },
            done_at: if orders.is_empty() { Tick::ZERO } else { Tick::NEVER },
            orders,
        }
    }
}

struct Simulation<'a> {
    game: Game<'a>,
    build: &'a Build,
    tick: Tick,
    pool: f64,
    /// Mana per second.
    income: f64,
    capacity: f64,
    /// What the working builders would spend in a tick at full speed.
    demand: f64,
    /// A pool and a demand, with the speed that they gave.
    last_slowdown: ((f64, f64), f64),
    /// By builder's number.
    workers: Vec<Worker<'a>>,
    /// The monarch, then the others in the order in which their frames were placed.
    turns: Vec<Builder>,
    /// By step: the share of each frame that is still to do.
    left: Vec<f64>,
    jobs_left: usize,
    /// Whether a frame was placed, joined or finished since [`Self::apply_changes`].
    has_changed: bool,
    /// How many of the run's spans that has seen.
    spans_seen: usize,
    run: Run,
}

impl<'a> Simulation<'a> {
    fn new(game: Game<'a>, build: &'a Build, supply: Supply) -> Self {
        let monarch = game.monarch();
        let mut units = vec![monarch; build.builder_slots()];
        for (builder, unit) in build.builders(game) {
            units[builder.0] = unit;
        }
        let worker = |(slot, unit)| Worker::new(game, build, Builder(slot), unit);
        let (pool, capacity) = match supply {
            Supply::Limited => (f64::from(game.setup.mana.get()), game.unit(monarch).storage.0),
            Supply::Endless => (f64::INFINITY, f64::INFINITY),
        };
        Self {
            game,
            build,
            tick: Tick::ZERO,
            pool,
            income: game.unit(monarch).income.0,
            capacity,
            demand: 0.0,
            last_slowdown: Default::default(),
            workers: units.into_iter().enumerate().map(worker).collect(),
            turns: vec![Builder::MONARCH],
            left: vec![1.0; build.steps.len()],
            jobs_left: build.jobs().count(),
            has_changed: false,
            spans_seen: 0,
            run: Run {
                end: Sample::default(),
                spans: Vec::with_capacity(build.steps.len()),
                slowed: Tick::ZERO,
                wasted: Mana(0.0),
                spilled: Mana(0.0),
            },
        }
    }

    /// One tick, in the game's order: income, speed, builders, then the clamp to capacity.
    fn tick(&mut self) -> Sample {
        self.tick = self.tick.next();
        let mut pool = narrow(self.pool + self.income * K);

        let mut speed = 1.0;
        if pool < self.demand {
            speed = self.slowdown(pool);
            self.run.slowed.0 += u32::from(speed < 1.0);
        }

        pool = self.take_turns(pool, speed);

        if pool > self.capacity {
            self.run.wasted.0 += pool - self.capacity;
            pool = self.capacity;
            if self.tick == Tick(1) {
                self.run.spilled = self.run.wasted;
            }
        } else if pool < 0.0 {
            pool = 0.0;
        }

        self.pool = pool;
        let (mana, capacity) = (Mana(pool), Mana(self.capacity));
        if self.has_changed {
            self.apply_changes();
        }
        Sample { tick: self.tick, mana, capacity, speed }
    }

    /// An empty pool holds the same income tick after tick, so the slow division is seldom needed.
    fn slowdown(&mut self, pool: f64) -> f64 {
        if self.last_slowdown.0 != (pool, self.demand) {
            self.last_slowdown = ((pool, self.demand), narrow(pool / self.demand));
        }
        self.last_slowdown.1
    }

    /// Gives what is left of `pool`, which as a local stays in a register.
    fn take_turns(&mut self, mut pool: f64, speed: f64) -> f64 {
        for turn in 0..self.turns.len() {
            let builder = self.turns[turn];
            let worker = &self.workers[builder.0];
            let Some(assignment) = &worker.assignment else {
                if worker.free_at <= self.tick {
                    self.take_order(builder);
                }
                continue;
            };
            let mut work = speed * (worker.unit.workertime * K) * assignment.share;
            let mut price = work * assignment.cost;
            if pool < price {
                let scale = if pool > 0.0 { pool / price } else { 0.0 };
                (work, price) = (work * scale, price * scale);
            }
            pool = narrow(pool - price);
            let left = &mut self.left[assignment.frame];
            if *left - work > 0.0 {
                *left = narrow(*left - work);
            } else {
                self.finish(assignment.frame);
            }
        }
        pool
    }

    /// An idle builder's turn. Placing or joining a frame takes all of it.
    #[cold]
    fn take_order(&mut self, builder: Builder) {
        while self.workers[builder.0].free_at <= self.tick {
            let worker = &self.workers[builder.0];
            match worker.orders.last().copied() {
                Some(Order::Pause(ticks, step)) => self.pause(builder, ticks, step),
                Some(Order::Make(step, unit)) => {
                    let becomes = self.build.steps[step].job().and_then(|job| job.becomes);
                    self.turns
                        .extend(becomes.filter(|made| !self.workers[made.0].orders.is_empty()));
                    self.workers[builder.0].orders.pop();
                    return self.join(builder, step, step, unit);
                }
                Some(Order::Help(step, other)) if self.tick < self.workers[other.0].done_at => {
                    let assignment = self.workers[other.0].assignment;
                    let frame = assignment.filter(|assignment| {
                        assignment.step == assignment.frame
                            && worker.unit.helps_with(assignment.unit)
                    });
                    if let Some(assignment) = frame {
                        self.join(builder, step, assignment.frame, assignment.unit);
                    }
                    return;
                }
                Some(Order::Help(..)) => drop(self.workers[builder.0].orders.pop()),
                None => {
                    let worker = &mut self.workers[builder.0];
                    (worker.free_at, worker.done_at) = (Tick::NEVER, worker.done_at.min(self.tick));
                    self.has_changed = true;
                }
            }
        }
    }

    fn pause(&mut self, builder: Builder, ticks: Tick, step: Option<usize>) {
        let worker = &mut self.workers[builder.0];
        worker.orders.pop();
        worker.free_at = self.tick + ticks;
        let (start, finish, mana) = (self.tick, worker.free_at, Mana::default());
        let span = |step| WorkSpan { step, frame: None, start, finish, slowed: Tick::ZERO, mana };
        self.run.spans.extend(step.map(span));
        self.has_changed = true;
    }

    fn join(&mut self, builder: Builder, step: usize, frame: usize, unit: UnitId) {
        self.workers[builder.0].assignment = Some(Assignment {
            step,
            frame,
            unit,
            share: self.game.unit(unit).share_of_work(),
            cost: self.game.unit(unit).cost.0,
            start: self.tick.next(),
            slowed_before: self.run.slowed,
        });
        self.has_changed = true;
    }

    /// A frame ends for all its builders at once.
    #[cold]
    fn finish(&mut self, frame: usize) {
        let next = self.tick.next();
        for builder in &self.turns {
            let worker = &mut self.workers[builder.0];
            let Some(assignment) =
                worker.assignment.take_if(|assignment| assignment.frame == frame)
            else {
                continue;
            };
            worker.free_at = next;
            if worker.orders.is_empty() {
                worker.done_at = next;
            }
            // A helper that joined on this very tick has done nothing.
            if assignment.start <= self.tick {
                self.run.spans.push(WorkSpan {
                    step: assignment.step,
                    frame: Some(frame),
                    start: assignment.start,
                    finish: self.tick,
                    slowed: self.run.slowed.since(assignment.slowed_before),
                    mana: Mana::default(),
                });
            }
        }
        if let Some(made) = self.build.steps[frame].job().and_then(|job| job.becomes) {
            self.workers[made.0].free_at = next;
        }
        self.jobs_left -= 1;
        self.has_changed = true;
    }

    /// Counts this tick's changes in for the next: a unit earns and stores from the tick after its finish.
    #[cold]
    fn apply_changes(&mut self) {
        for span in &mut self.run.spans[self.spans_seen..] {
            span.mana = Mana(self.pool);
            if let Some(job) = self.build.steps[span.step].job() {
                let unit = self.game.unit(job.unit);
                self.income += unit.income_on(job.site).0;
                self.capacity += unit.storage.0;
            }
        }
        self.spans_seen = self.run.spans.len();

        let workers = &self.workers;
        self.turns.retain(|builder| self.tick < workers[builder.0].done_at);
        let drain = |builder: &Builder| {
            let worker = &workers[builder.0];
            worker
                .assignment
                .map(|assignment| worker.unit.workertime * assignment.share * assignment.cost)
        };
        self.demand = self.turns.iter().filter_map(drain).sum::<f64>() * K;
        self.has_changed = false;
    }
}
