//! Tries every build of a small space, so that "best" can be a proof.
//!
//! A build of the space has the goal with its shortest prerequisites, any number of lodestones on
//! the given sites and at most one more builder. The space holds every choice of who makes what and
//! in which order. Each walking builder may also help any one other after its own jobs.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::games::kingdoms::engine::build::{Build, Builder, Player, Step, Task};
use crate::games::kingdoms::engine::figures::Rating;
use crate::games::kingdoms::engine::options::Helping;
use crate::games::kingdoms::engine::search::goal::Goal;
use crate::games::kingdoms::engine::units::UnitId;

/// A space with more partial builds than this is not tried at all.
const MAX_VISITS: u64 = 400_000;
/// A goal with more jobs is not tried. It would have too many builds anyway, and the recursion goes
/// one level deeper for each job.
const MAX_JOBS: usize = 80;

/// Visits each build that holds the jobs of `core` and has the goal's income.
/// Breaks when `visit` does, or before any visit if the space is too large.
pub fn each_build(
    player: Player,
    goal: &Goal,
    core: &Build,
    visit: &mut dyn FnMut(&Build) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut owed: Vec<_> = core.jobs().map(|job| job.unit).collect();
    if owed.len() > MAX_JOBS {
        return Break(());
    }
    owed.sort();
    let stock = Stock { owed, sites: goal.sites.ratings().to_vec(), has_extra: false };
    let walk = |visit: &mut dyn FnMut(&Build) -> ControlFlow<()>| {
        let (lodestone, build, crew) =
            (player.side().lodestone, Build::default(), vec![player.monarch()]);
        Space { player, goal, lodestone, visit, visits: 0, build, crew }.fill(0, &stock)
    };
    // A first walk only counts the builds, so that no work is spent on a space that is too large.
    walk(&mut |_| Continue(()))?;
    walk(visit)
}

/// What is left to place in a partial build.
#[derive(Clone)]
struct Stock {
    /// The required units that have no step yet.
    owed: Vec<UnitId>,
    sites: Vec<Rating>,
    /// Whether the one extra builder has been placed.
    has_extra: bool,
}

/// A depth-first walk through the space. `build` is the partial build that it has reached.
struct Space<'a> {
    player: Player<'a>,
    goal: &'a Goal,
    lodestone: Option<UnitId>,
    visit: &'a mut dyn FnMut(&Build) -> ControlFlow<()>,
    visits: u64,
    build: Build,
    /// Each builder's type, indexed by the builder's number.
    crew: Vec<UnitId>,
}

impl Space<'_> {
    fn count_visit(&mut self) -> ControlFlow<()> {
        self.visits += 1;
        if self.visits > MAX_VISITS { Break(()) } else { Continue(()) }
    }

    /// Tries every way to continue the list of builder `number` and the lists after it.
    fn fill(&mut self, number: usize, stock: &Stock) -> ControlFlow<()> {
        self.count_visit()?;
        let Some(&builder) = self.crew.get(number) else {
            let is_whole = stock.owed.is_empty() && self.goal.has_income(self.player, &self.build);
            return match self.goal.helping {
                _ if !is_whole => Continue(()),
                Helping::Yes => self.help(0),
                Helping::No => (self.visit)(&self.build),
            };
        };
        self.fill(number + 1, stock)?;
        for &unit in &self.player.unit(builder).menu {
            let owed = stock.owed.iter().position(|&owed| owed == unit);
            let may_be_extra = self.player.unit(unit).is_builder() && !stock.has_extra;
            if owed.is_none() && !may_be_extra && Some(unit) != self.lodestone {
                continue;
            }
            let mut stock = stock.clone();
            match owed {
                Some(at) => drop(stock.owed.remove(at)),
                None => stock.has_extra |= Some(unit) != self.lodestone,
            }
            if !self.player.unit(unit).needs_site {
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

    /// Adds a job to the list of builder `number`, tries every way to go on, and takes the job
    /// back.
    fn place(
        &mut self,
        number: usize,
        unit: UnitId,
        site: Rating,
        stock: &Stock,
    ) -> ControlFlow<()> {
        let job = self.build.new_job(self.player, unit, site);
        let crew = self.crew.len();
        self.crew.extend(job.becomes.map(|_| unit));
        self.build.steps.push(Step::new(Builder(number), Task::Make(job)));
        let outcome = self.fill(number, stock);
        self.build.steps.pop();
        self.crew.truncate(crew);
        outcome
    }

    /// Tries every way for builder `number` and those after it to help or not.
    fn help(&mut self, number: usize) -> ControlFlow<()> {
        self.count_visit()?;
        let Some(&helper) = self.crew.get(number) else { return (self.visit)(&self.build) };
        self.help(number + 1)?;
        for whom in (0..self.crew.len()).filter(|&whom| whom != number).map(Builder) {
            let can_join = |step: &Step| {
                step.by == whom
                    && step.job().is_some_and(|job| self.player.unit(helper).helps_with(job.unit))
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
