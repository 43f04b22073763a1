//! Rules a build out without simulating it to the end. Every bound here holds for any work rates,
//! and counts a negative income as none.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::games::kingdoms::engine::build::{Build, Builder, Job, Player, Step, Task};
use crate::games::kingdoms::engine::economy::{Sample, Supply, simulate};
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::units::UnitId;

/// How often the bound is tightened. Each pass starts from the finishes of the one before.
const PASSES: usize = 3;
/// The budget steps that a bound is charged for each step of a build.
const STEPS: u64 = 130;

/// Tells exactly whether a build ends by `limit`, or breaks once the budget is spent. `build` must
/// have the form that [`Bound::new`] requires.
pub fn ends_by(player: Player, build: &Build, limit: Tick) -> ControlFlow<(), bool> {
    let bound = Bound::new(player, build, limit);
    player.budget.spend(STEPS * build.steps.len() as u64);
    let is_in_time = bound.allows() && {
        let incomes = build.jobs().map(|job| player.unit(job.unit).income_on(job.site).0);
        let income = incomes.map(|it| it.max(0.0)).sum::<f64>() + bound.own_income;
        let income = income / f64::from(Tick::SECOND.0);
        // The simulation stops as soon as even the final income could not pay for the rest in time.
        let watch = |now: &Sample| {
            let to_come = income * f64::from(limit.since(now.tick).0);
            let is_lost = now.tick > limit || now.spent.0 + now.mana.0 + to_come < bound.cost;
            if is_lost { Break(()) } else { Continue(()) }
        };
        simulate(player, build, Supply::Limited, watch).is_ok()
    };
    if player.budget.is_spent() { Break(()) } else { Continue(is_in_time) }
}

/// How far a builder has got in its list, if everything went as fast as it could.
#[derive(Clone, Copy)]
struct Progress {
    unit: UnitId,
    /// The soonest time at which the builder is free, in seconds.
    clock: f64,
    /// The mana paid for its jobs so far, and for the jobs that had to be done before it existed.
    paid: f64,
    last_job: Option<Job>,
}

/// A job that brings an income.
struct Earner {
    /// The index of the job's step.
    at: usize,
    by: Builder,
    /// The job's soonest finish, in seconds.
    from: f64,
    income: f64,
}

/// The soonest that a build's jobs could end if no builder ever slowed another.
pub struct Bound<'a> {
    player: Player<'a>,
    build: &'a Build,
    limit: f64,
    /// The share of a job's work and price that is left after all that 32-bit rounding could save.
    share: f64,
    /// The mana that rounding could add to the pool.
    gift: f64,
    /// The least that the whole build costs.
    cost: f64,
    /// The monarch's income, in mana per second.
    own_income: f64,
}

impl<'a> Bound<'a> {
    /// `build` must have only jobs and helping. Its lists must follow one another in the order in
    /// which their builders are made, and a builder may help only after its own jobs.
    pub fn new(player: Player<'a>, build: &'a Build, limit: Tick) -> Self {
        let roundings = (build.builder_slots() + 1) as f64 * f64::from(limit.0);
        let error = roundings * f64::from(f32::EPSILON) / 2.0;
        let units = || build.jobs().map(|job| player.unit(job.unit));
        let monarch = player.unit(player.monarch());
        let capacity: f64 = units().chain([monarch]).map(|unit| unit.storage.0.max(1.0)).sum();
        let (share, gift) = (1.0 - error, error * capacity);
        let cost = share * units().map(|unit| unit.cost.0).sum::<f64>() - gift;
        Self {
            player,
            build,
            limit: limit.seconds(),
            share,
            gift,
            cost,
            own_income: monarch.income.0.max(0.0),
        }
    }

    /// Returns false only if the build cannot end by the limit. True does not mean that it can.
    pub fn allows(&self) -> bool {
        let player = self.player;
        let start = |unit| Progress { unit, clock: 0.0, paid: 0.0, last_job: None };
        let start = Vec::from_iter(self.build.builder_units(player).into_iter().map(start));
        let earner = |(at, step): (usize, &Step)| {
            let income = step.job().map(|job| player.unit(job.unit).income_on(job.site).0)?;
            (income > 0.0).then_some(Earner { at, by: step.by, from: 0.0, income })
        };
        let mut earners = Vec::from_iter(self.build.steps.iter().enumerate().filter_map(earner));
        let mut builders = start.clone();
        (0..PASSES).all(|_| {
            builders = self.pass(start.clone(), &builders, &mut earners);
            let last = builders.iter().map(|it| it.clock).fold(0.0, f64::max);
            last.max(self.afford(self.cost, earners.iter())) <= self.limit
        })
    }

    /// Takes `builders` to the ends of their lists, and updates when each earner starts to earn.
    /// `before` is the previous pass's result, which says when each helper is free.
    fn pass(
        &self,
        mut builders: Vec<Progress>,
        before: &[Progress],
        earners: &mut [Earner],
    ) -> Vec<Progress> {
        let player = self.player;
        let helps = self.build.steps.iter().filter_map(|step| match step.task {
            Task::Help(whom) => {
                let helper = before[step.by.0];
                let last_job =
                    self.build.list(step.by).rev().find_map(|at| self.build.steps[at].job());
                let walk = player.pause(player.unit(helper.unit), last_job, step.task);
                Some((whom, Progress { clock: helper.clock + walk.seconds(), ..helper }))
            }
            Task::Make(_) | Task::Wait(_) => None,
        });
        let helps: Vec<(Builder, Progress)> = helps.collect();
        for (at, step) in self.build.steps.iter().enumerate() {
            let Some(job) = step.job() else { continue };
            let (owner, unit) = (&mut builders[step.by.0], player.unit(job.unit));
            let pause = player.pause(player.unit(owner.unit), owner.last_job, step.task);
            let start = owner.clock + pause.seconds();
            let helpers = helps.iter().filter(|(whom, helper)| {
                *whom == step.by && player.unit(helper.unit).helps_with(job.unit)
            });
            let joined = start + player.joining().seconds();
            let crew = helpers
                .map(|(_, helper)| (helper.clock.max(joined), helper.unit))
                .chain([(start, owner.unit)]);
            let crew = crew.map(|(from, unit)| (from, player.unit(unit).workertime));
            let worked = reach(self.share * unit.time, crew);
            owner.paid += self.share * unit.cost.0;
            let earlier = earners.iter().filter(|earner| earner.by != step.by || earner.at < at);
            owner.clock = worked.max(self.afford(owner.paid - self.gift, earlier));
            owner.last_job = Some(job);
            let Progress { clock, paid, .. } = *owner;
            earners
                .iter_mut()
                .filter(|earner| earner.at == at)
                .for_each(|earner| earner.from = clock);
            if let Some(made) = job.becomes {
                (builders[made.0].clock, builders[made.0].paid) = (clock, paid);
            }
        }
        builders
    }

    /// The time in seconds at which the starting mana and the income of the monarch and `earners`
    /// add up to `mana`.
    fn afford<'e>(&self, mana: f64, earners: impl Iterator<Item = &'e Earner> + Clone) -> f64 {
        let missing = mana - f64::from(self.player.setup.mana.get());
        let incomes =
            earners.map(|earner| (earner.from, earner.income)).chain([(0.0, self.own_income)]);
        if missing > 0.0 { reach(missing, incomes) } else { 0.0 }
    }
}

/// The time at which `flows` add up to `amount`. Each flow is a start time and a constant rate. For
/// example, flows of 1 from time 0 and of 2 from time 4 reach 10 at time 6.
fn reach(amount: f64, flows: impl Iterator<Item = (f64, f64)> + Clone) -> f64 {
    let mut time = f64::INFINITY;
    loop {
        let begun = flows.clone().filter(|&(start, _)| start < time);
        let (lag, rate) = begun
            .fold((0.0, 0.0), |(lag, total), (start, rate)| (lag + start * rate, total + rate));
        let sooner = (amount + lag) / rate;
        if sooner < time {
            time = sooner;
        } else {
            return time;
        }
    }
}
