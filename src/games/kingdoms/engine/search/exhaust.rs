//! Tries every build of a small space, so that "fastest" can be a proof.
//!
//! The space: the jobs of the plain order, any number of lodestones on the given sites and at most
//! one more builder; every choice of who makes what and in which order; and each walking builder
//! helping any one other after its own jobs.

use std::ops::ControlFlow::{self, Break, Continue};

use super::polish::in_order_of_making;
use super::{Goal, Timed};
use crate::games::kingdoms::engine::{
    Build, Builder, Game, Rating, Step, Task, Tick, UnitId, finish_by,
};

/// A space with more partial builds than this is not tried at all.
const MOST_VISITS: u64 = 400_000;
/// A plain order longer than this has too many anyway, and the recursion is as deep as it is long.
const MOST_JOBS: usize = 40;
/// The ticks that may be simulated.
const BUDGET: u64 = 25_000_000;

/// The faster of `best` and the space's fastest, and whether the result is the fastest of the space.
pub fn prove(game: Game, goal: &Goal, best: Timed) -> (Timed, bool) {
    if goal.plain.steps.len() > MOST_JOBS
        || each_build(game, goal, &mut |_| Continue(())).is_break()
    {
        return (best, false);
    }
    let mut spent = 0;
    let mut fastest: Option<Timed> = None;
    let outcome = each_build(game, goal, &mut |build| {
        // A tie counts until one is found: it shows that `best` is no better than the space.
        let limit = fastest.as_ref().map_or(best.finish, |fastest| fastest.finish);
        let is_simpler =
            fastest.as_ref().is_none_or(|fastest| build.steps.len() < fastest.build.steps.len());
        let limit = if is_simpler { limit } else { limit.since(Tick(1)) };
        if may_finish_by(game, build, limit) {
            spent += u64::from(limit.0);
            if finish_by(game, build, limit).is_some() {
                fastest = Timed::new(game, in_order_of_making(build), limit).or(fastest.take());
            }
        }
        if spent > BUDGET { Break(()) } else { Continue(()) }
    });
    match fastest {
        Some(fastest) => (fastest, outcome.is_continue()),
        None => (best, false),
    }
}

/// False only if `build` cannot end by `limit`, even with its helpers there from the start.
/// Its builders must be numbered in the order of their making.
fn may_finish_by(game: Game, build: &Build, limit: Tick) -> bool {
    /// Rounding to 32 bits can shorten a job, but by far less than this.
    const ROUNDING: f64 = 0.99;
    let (limit, monarch) = (limit.seconds(), game.unit(game.monarch()));
    let mut clocks = vec![(0.0, monarch.workertime); build.builder_slots()];
    let mut spare = f64::from(game.setup.mana.get()) + monarch.income.0 * limit;
    for step in &build.steps {
        let Some(job) = step.job() else { continue };
        let unit = game.unit(job.unit);
        let helpers = build.steps.iter().filter(|other| other.task == Task::Help(step.by)).count();
        let (clock, workertime) = &mut clocks[step.by.0];
        *clock += ROUNDING * unit.time / (*workertime * (1 + helpers) as f64);
        let finish = *clock;
        if finish > limit {
            return false;
        }
        spare += unit.income_on(job.site).0 * (limit - finish) - ROUNDING * unit.cost.0;
        if let Some(made) = job.becomes {
            clocks[made.0] = (finish, unit.workertime);
        }
    }
    spare >= 0.0
}

/// Breaks when `visit` does or the space is too large.
fn each_build(
    game: Game,
    goal: &Goal,
    visit: &mut dyn FnMut(&Build) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut owed: Vec<_> = goal.plain.jobs().map(|job| job.unit).collect();
    owed.sort();
    let mut space = Space {
        game,
        lodestone: game.lodestone(),
        visit,
        visits: 0,
        build: Build::default(),
        crew: vec![game.monarch()],
    };
    space.fill(0, &Stock { owed, sites: goal.sites.ratings().to_vec(), has_extra: false })
}

/// What is still to place.
#[derive(Clone)]
struct Stock {
    owed: Vec<UnitId>,
    sites: Vec<Rating>,
    has_extra: bool,
}

struct Space<'a> {
    game: Game<'a>,
    lodestone: UnitId,
    visit: &'a mut dyn FnMut(&Build) -> ControlFlow<()>,
    visits: u64,
    build: Build,
    /// By builder's number.
    crew: Vec<UnitId>,
}

impl Space<'_> {
    fn count_visit(&mut self) -> ControlFlow<()> {
        self.visits += 1;
        if self.visits > MOST_VISITS { Break(()) } else { Continue(()) }
    }

    /// Every way to go on with the list of builder `number` and those after it.
    fn fill(&mut self, number: usize, stock: &Stock) -> ControlFlow<()> {
        self.count_visit()?;
        let Some(&builder) = self.crew.get(number) else {
            return if stock.owed.is_empty() { self.help(0) } else { Continue(()) };
        };
        self.fill(number + 1, stock)?;
        for &unit in &self.game.unit(builder).menu {
            let owed = stock.owed.iter().position(|&owed| owed == unit);
            let may_be_extra = self.game.unit(unit).is_builder() && !stock.has_extra;
            if owed.is_none() && !may_be_extra && unit != self.lodestone {
                continue;
            }
            let mut stock = stock.clone();
            match owed {
                Some(at) => drop(stock.owed.remove(at)),
                None => stock.has_extra |= may_be_extra,
            }
            if !self.game.unit(unit).needs_site {
                self.place(number, unit, Rating::default(), &stock)?;
                continue;
            }
            for at in (0..stock.sites.len())
                .filter(|&at| at == 0 || stock.sites[at] != stock.sites[at - 1])
            {
                let mut stock = stock.clone();
                self.place(number, unit, stock.sites.remove(at), &stock)?;
            }
        }
        Continue(())
    }

    fn place(
        &mut self,
        number: usize,
        unit: UnitId,
        site: Rating,
        stock: &Stock,
    ) -> ControlFlow<()> {
        let job = self.build.new_job(self.game, unit, site);
        let crew = self.crew.len();
        self.crew.extend(job.becomes.map(|_| unit));
        self.build.steps.push(Step::new(Builder(number), Task::Make(job)));
        let outcome = self.fill(number, stock);
        self.build.steps.pop();
        self.crew.truncate(crew);
        outcome
    }

    /// Every way for builder `number` and those after it to help or not.
    fn help(&mut self, number: usize) -> ControlFlow<()> {
        self.count_visit()?;
        let Some(&helper) = self.crew.get(number) else { return (self.visit)(&self.build) };
        self.help(number + 1)?;
        for whom in (0..self.crew.len()).filter(|&whom| whom != number).map(Builder) {
            let can_join = |step: &Step| {
                step.by == whom
                    && step.job().is_some_and(|job| self.game.unit(helper).helps_with(job.unit))
            };
            if self.build.steps.iter().any(can_join) {
                self.build.steps.push(Step::new(Builder(number), Task::Help(whom)));
                let outcome = self.help(number + 1);
                self.build.steps.pop();
                outcome?;
            }
        }
        Continue(())
    }
}
