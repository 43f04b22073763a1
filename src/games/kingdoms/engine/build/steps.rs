//! A build: who does what, in which order.

use super::cursor::Cursor;
use super::player::Player;
use super::step::{Builder, Job, Repeat, Step, Task};
use crate::games::kingdoms::engine::figures::{Mana, Rating, Tick};
use crate::games::kingdoms::engine::options::Deadline;
use crate::games::kingdoms::engine::units::UnitId;

/// A builder as a player names it: the `nth` of its kind in the text, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    pub unit: UnitId,
    pub nth: usize,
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

    /// Returns the monarch and then every other builder in the order typed, each with its type.
    pub fn builders(&self, player: Player) -> impl Iterator<Item = (Builder, UnitId)> {
        let made = self.jobs().filter_map(|job| Some((job.becomes?, job.unit)));
        [(Builder::MONARCH, player.monarch())].into_iter().chain(made)
    }

    /// Returns each builder's type, indexed by its number.
    pub(crate) fn builder_units(&self, player: Player) -> Vec<UnitId> {
        let mut units = vec![player.monarch(); self.builder_slots()];
        self.builders(player).for_each(|(builder, unit)| units[builder.0] = unit);
        units
    }

    /// Returns the mana per second after every job has been finished once.
    pub fn income(&self, player: Player) -> Mana {
        let earned = self.jobs().map(|job| player.unit(job.unit).income_on(job.site).0);
        Mana(player.unit(player.monarch()).income.0 + earned.sum::<f64>())
    }

    pub fn sites_used(&self) -> usize {
        self.jobs().filter(|job| job.site.is_some()).count()
    }

    pub fn count(&self, unit: UnitId) -> usize {
        self.jobs().filter(|job| job.unit == unit).count()
    }

    pub(crate) fn is_within_limits(&self, player: Player) -> bool {
        player.over_limit(self.jobs().map(|job| job.unit)).is_none()
    }

    pub fn is_endless(&self) -> bool {
        self.steps.iter().any(Step::is_endless)
    }

    /// Returns the tick on which the run is cut off, or `None` if it ends with its last job.
    pub fn end(&self, player: Player) -> Option<Tick> {
        let is_nonstop = self.steps.iter().any(|step| step.repeat == Repeat::Nonstop);
        player.setup.skirmish.at.or(is_nonstop.then_some(Deadline::NONSTOP)).map(Deadline::tick)
    }

    /// Returns the tick from which no `until` step gives a job.
    pub(crate) fn last_until(&self) -> Tick {
        let end = |step: &Step| match step.repeat {
            Repeat::Until { end, .. } => end,
            Repeat::Once | Repeat::Nonstop => Tick::ZERO,
        };
        self.steps.iter().map(end).max().unwrap_or_default()
    }

    /// Returns one round of what a builder repeats once its other steps are done.
    pub fn nonstop_jobs(&self, builder: Builder, unit: UnitId) -> Vec<Job> {
        let (mut cursor, all_taken) = (Cursor::new(builder, unit), vec![true; self.steps.len()]);
        let mut round: Vec<usize> = Vec::new();
        while let Some(at) = cursor
            .take(&self.steps, &all_taken, Tick::NEVER)
            .filter(|&at| round.first() != Some(&at))
        {
            round.push(at);
        }
        round.into_iter().filter_map(|at| self.steps[at].job()).collect()
    }

    /// Whether any step is for `builder`, whose type is `unit`.
    pub fn has_orders(&self, builder: Builder, unit: UnitId) -> bool {
        self.steps.iter().any(|step| step.is_for(builder, unit))
    }

    /// Returns the length of a table indexed by builder: one more than the highest number in use.
    pub(crate) fn builder_slots(&self) -> usize {
        let highest = self.jobs().filter_map(|job| job.becomes).max();
        highest.map_or(1, |builder| builder.0 + 1)
    }

    /// Returns the indices of one builder's steps. A crew's steps are listed under its first
    /// member.
    pub fn list(&self, builder: Builder) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.steps.len()).filter(move |&at| self.steps[at].by == builder)
    }

    pub fn label(&self, player: Player, builder: Builder) -> Label {
        let unit = self
            .builders(player)
            .find(|&(each, _)| each == builder)
            .map_or(player.monarch(), |(_, unit)| unit);
        let earlier = self.builders(player).take_while(|&(each, _)| each != builder);
        Label { unit, nth: 1 + earlier.filter(|&(_, kind)| kind == unit).count() }
    }

    /// Makes a job for `unit`. If that is a builder, it gets a number that is not in use yet.
    pub(crate) fn new_job(&self, player: Player, unit: UnitId, site: Rating) -> Job {
        let is_free = |&builder: &Builder| self.jobs().all(|job| job.becomes != Some(builder));
        let free = || (1..).map(Builder).find(is_free);
        Job {
            unit,
            site: player.unit(unit).needs_site.then_some(site),
            becomes: player.unit(unit).is_builder().then(free).flatten(),
        }
    }

    /// Returns the indices of the steps that never start, because they come after a `help` for a
    /// builder whose work never ends.
    pub(crate) fn unreached(&self, player: Player) -> Vec<usize> {
        let is_nonstop = |&(builder, unit): &(Builder, UnitId)| {
            self.steps
                .iter()
                .any(|step| step.repeat == Repeat::Nonstop && step.is_for(builder, unit))
        };
        let mut endless =
            Vec::from_iter(self.builders(player).filter(is_nonstop).map(|(builder, _)| builder));
        let (mut unreached, mut seen) = (Vec::new(), 0);
        while let Some(&helped) = endless.get(seen) {
            seen += 1;
            for (at, help) in
                self.steps.iter().enumerate().filter(|(_, step)| step.task == Task::Help(helped))
            {
                unreached.extend(self.list(help.by).filter(|&later| later > at));
                endless.extend(Some(help.by).filter(|helper| !endless.contains(helper)));
            }
        }
        unreached
    }

    /// Finds a cycle of builders in which each would wait for the next for ever.
    ///
    /// It crosses off every step that nothing blocks. If steps remain, it follows who blocks whom
    /// until a builder comes up twice.
    pub(crate) fn deadlock(&self) -> Option<Vec<Builder>> {
        let slots = self.builder_slots();
        let mut units = vec![None; slots];
        self.jobs().for_each(|job| {
            job.becomes.into_iter().for_each(|made| units[made.0] = Some(job.unit))
        });
        let list = |slot: usize| {
            let is_own =
                |step: &Step| step.by.0 == slot || step.crew.is_some() && step.crew == units[slot];
            let counts = |step: &Step| is_own(step) && !matches!(step.task, Task::Wait(_));
            Vec::from_iter((0..self.steps.len()).rev().filter(|&at| counts(&self.steps[at])))
        };
        let mut lists: Vec<_> = (0..slots).map(list).collect();
        // A builder cannot start until its maker has finished it.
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
