//! Tries every build of a small space, so that "best" can be a proof.
//!
//! The space: the goal with its shortest prerequisites, any number of lodestones on the given sites
//! and at most one more builder; every choice of who makes what and in which order; and each
//! walking builder helping any one other after its own jobs.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::games::kingdoms::engine::build::{Build, Builder, Player, Step, Task};
use crate::games::kingdoms::engine::figures::Rating;
use crate::games::kingdoms::engine::options::Helping;
use crate::games::kingdoms::engine::search::goal::Goal;
use crate::games::kingdoms::engine::units::UnitId;

/// A space with more partial builds than this is not tried at all.
const MAX_VISITS: u64 = 400_000;
/// More jobs than this have too many anyway, and the recursion is as deep as they are many.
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
    walk(&mut |_| Continue(()))?;
    walk(visit)
}

/// What is still to place.
#[derive(Clone)]
struct Stock {
    owed: Vec<UnitId>,
    sites: Vec<Rating>,
    has_extra: bool,
}

struct Space<'a> {
    player: Player<'a>,
    goal: &'a Goal,
    lodestone: Option<UnitId>,
    visit: &'a mut dyn FnMut(&Build) -> ControlFlow<()>,
    visits: u64,
    build: Build,
    /// By builder's number.
    crew: Vec<UnitId>,
}

impl Space<'_> {
    fn count_visit(&mut self) -> ControlFlow<()> {
        self.visits += 1;
        if self.visits > MAX_VISITS { Break(()) } else { Continue(()) }
    }

    /// Every way to go on with the list of builder `number` and those after it.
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

    /// Every way for builder `number` and those after it to help or not.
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
