//! A build: who does what, in which order.

use super::{Game, Rating, Tick, UnitId};

/// One builder of a build. It keeps its number when steps move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Builder(pub(super) usize);

impl Builder {
    pub const MONARCH: Self = Self(0);
}

/// A builder as a player names it: the `nth` of its kind in the text, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    pub unit: UnitId,
    pub nth: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Job {
    pub unit: UnitId,
    /// Set exactly when the unit needs a site.
    pub site: Option<Rating>,
    /// Set exactly when the unit is a builder.
    pub becomes: Option<Builder>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Make(Job),
    Wait(Tick),
    /// Join what that builder is making, until its list is done.
    Help(Builder),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub by: Builder,
    pub task: Task,
}

impl Step {
    pub fn job(&self) -> Option<Job> {
        match self.task {
            Task::Make(job) => Some(job),
            Task::Wait(_) | Task::Help(_) => None,
        }
    }
}

/// Steps in the order typed. Each builder works down its own, all at the same time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Build {
    pub steps: Vec<Step>,
}

impl Build {
    pub fn jobs(&self) -> impl Iterator<Item = Job> {
        self.steps.iter().filter_map(Step::job)
    }

    /// The monarch, then every other builder in the order typed.
    pub fn builders(&self, game: Game) -> impl Iterator<Item = (Builder, UnitId)> {
        let made = self.jobs().filter_map(|job| Some((job.becomes?, job.unit)));
        [(Builder::MONARCH, game.monarch())].into_iter().chain(made)
    }

    /// One more than the highest builder's number.
    pub(super) fn builder_slots(&self) -> usize {
        let highest = self.jobs().filter_map(|job| job.becomes).max();
        highest.map_or(1, |builder| builder.0 + 1)
    }

    /// The places of one builder's steps.
    pub fn list(&self, builder: Builder) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.steps.len()).filter(move |&at| self.steps[at].by == builder)
    }

    /// A list without the waits at its end, which delay nothing.
    pub(super) fn orders(&self, builder: Builder) -> Vec<usize> {
        let mut orders: Vec<_> = self.list(builder).collect();
        while orders.pop_if(|&mut at| matches!(self.steps[at].task, Task::Wait(_))).is_some() {}
        orders
    }

    pub fn label(&self, game: Game, builder: Builder) -> Label {
        let unit = self
            .builders(game)
            .find(|&(each, _)| each == builder)
            .map_or(game.monarch(), |(_, unit)| unit);
        let earlier = self.builders(game).take_while(|&(each, _)| each != builder);
        Label { unit, nth: 1 + earlier.filter(|&(_, kind)| kind == unit).count() }
    }

    /// A job for `unit`, with a builder's number that this build does not use yet.
    pub(super) fn new_job(&self, game: Game, unit: UnitId, site: Rating) -> Job {
        let is_free = |&builder: &Builder| self.jobs().all(|job| job.becomes != Some(builder));
        let free = || (1..).map(Builder).find(is_free);
        Job {
            unit,
            site: game.unit(unit).needs_site.then_some(site),
            becomes: game.unit(unit).is_builder().then(free).flatten(),
        }
    }

    /// Builders that would wait on each other for ever, each waiting on the next.
    pub(super) fn deadlock(&self) -> Option<Vec<Builder>> {
        let slots = self.builder_slots();
        let mut lists: Vec<_> = (0..slots).map(|slot| self.orders(Builder(slot))).collect();
        lists.iter_mut().for_each(|list| list.reverse());
        // Who must finish a builder before it can start.
        let mut makers = vec![None; slots];
        for step in &self.steps {
            if let Some(made) = step.job().and_then(|job| job.becomes) {
                makers[made.0] = Some(step.by);
            }
        }
        let blocker = |slot: usize, lists: &[Vec<usize>], makers: &[Option<Builder>]| {
            makers[slot].or(match self.steps[*lists[slot].last()?].task {
                Task::Help(other) if !lists[other.0].is_empty() => Some(other),
                _ => None,
            })
        };
        while let Some(slot) = (0..slots)
            .find(|&slot| !lists[slot].is_empty() && blocker(slot, &lists, &makers).is_none())
        {
            if let Some(made) = lists[slot].pop().and_then(|at| self.steps[at].job()?.becomes) {
                makers[made.0] = None;
            }
        }

        let mut waiting = vec![Builder(lists.iter().position(|list| !list.is_empty())?)];
        loop {
            let next = blocker(waiting.last()?.0, &lists, &makers)?;
            if let Some(first) = waiting.iter().position(|&builder| builder == next) {
                return Some(waiting.split_off(first));
            }
            waiting.push(next);
        }
    }
}
