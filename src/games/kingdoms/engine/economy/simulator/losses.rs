//! What a match needs of an economy: to advance it tick by tick, and to take its units away.

use super::{CHARGED_TICKS, Economy};
use crate::games::kingdoms::engine::build::{Builder, Job, Task};
use crate::games::kingdoms::engine::economy::run::WorkSpan;
use crate::games::kingdoms::engine::figures::{Mana, Tick};

impl Economy<'_> {
    pub fn now(&self) -> Tick {
        self.tick
    }

    /// Returns the income in mana per second.
    pub fn income(&self) -> Mana {
        Mana(self.income)
    }

    /// Returns the finished work, in the order in which it was finished.
    pub fn spans(&self) -> &[WorkSpan] {
        &self.run.spans
    }

    /// Advances by one tick. This charges the budget, but does not stop when it is spent.
    pub fn step(&mut self) {
        if self.tick.0.is_multiple_of(CHARGED_TICKS) {
            self.charge();
        }
        self.tick();
    }

    /// A builder that is away keeps his job, and neither works on it nor pays for it.
    pub fn set_away(&mut self, builder: Builder, is_away: bool) {
        let worker = &mut self.workers[builder.0];
        worker.workertime = if is_away { 0.0 } else { worker.unit.workertime };
        self.apply_changes();
    }

    /// Records the death of the unit that `job` made. Its income, storage and own work all end.
    pub fn lose(&mut self, job: Job) {
        let unit = self.player.unit(job.unit);
        self.income -= unit.income_on(job.site).0;
        self.storage -= unit.storage.0;
        if let Some(dead) = job.becomes {
            // The frame that the dead builder had placed is lost. If the builder is rebuilt, it
            // starts that job anew.
            let worker = &mut self.workers[dead.0];
            let own = worker.assignment.take().filter(|work| work.owner == dead);
            (worker.step, worker.free_at) =
                (own.map(|work| work.step).or(worker.step), Tick::NEVER);
            self.workers
                .iter_mut()
                .for_each(|helper| _ = helper.assignment.take_if(|work| work.owner == dead));
        }
        self.apply_changes();
    }

    /// Has `maker` do the job of `step` again as soon as he is free, and then go on with his list.
    /// If several jobs are to be redone, the one asked for last comes first.
    pub fn rebuild(&mut self, maker: Builder, step: usize) {
        let (steps, now, worker) = (&self.build.steps, self.tick, &mut self.workers[maker.0]);
        if let Some(help) =
            worker.step.take_if(|current| matches!(steps[*current].task, Task::Help(_)))
        {
            worker.assignment = None;
            worker.again.push(help);
        }
        worker.again.push(step);
        if worker.done_at <= now.next() {
            (worker.done_at, worker.free_at) = (Tick::NEVER, now.next());
            self.turns.extend(Some(maker).filter(|maker| !self.turns.contains(maker)));
        }
        self.apply_changes();
    }
}
