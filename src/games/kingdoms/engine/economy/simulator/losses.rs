//! An economy in a match, which steps it from outside and takes its units away.

use super::{CHARGED_TICKS, Economy};
use crate::games::kingdoms::engine::build::{Builder, Job, Task};
use crate::games::kingdoms::engine::economy::run::WorkSpan;
use crate::games::kingdoms::engine::figures::{Mana, Tick};

impl Economy<'_> {
    pub fn now(&self) -> Tick {
        self.tick
    }

    /// Mana per second.
    pub fn income(&self) -> Mana {
        Mana(self.income)
    }

    /// The work that is done, in the order of its finish.
    pub fn spans(&self) -> &[WorkSpan] {
        &self.run.spans
    }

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

    /// The unit that `job` made is dead. Its income and storage end, and so does its own work.
    pub fn lose(&mut self, job: Job) {
        let unit = self.player.unit(job.unit);
        self.income -= unit.income_on(job.site).0;
        self.storage -= unit.storage.0;
        if let Some(dead) = job.becomes {
            // Its frame is lost. If it is built again, it starts that job anew.
            let worker = &mut self.workers[dead.0];
            let own = worker.assignment.take().filter(|it| it.owner == dead);
            (worker.step, worker.free_at) = (own.map(|it| it.step).or(worker.step), Tick::NEVER);
            self.workers
                .iter_mut()
                .for_each(|helper| _ = helper.assignment.take_if(|it| it.owner == dead));
        }
        self.apply_changes();
    }

    /// Has `maker` do the job of a step again as soon as he is free, and then go on with his list.
    /// Of several, the last one asked for comes first.
    pub fn rebuild(&mut self, maker: Builder, step: usize) {
        let (steps, now, worker) = (&self.build.steps, self.tick, &mut self.workers[maker.0]);
        if let Some(help) = worker.step.take_if(|it| matches!(steps[*it].task, Task::Help(_))) {
            worker.assignment = None;
            worker.again.push(help);
        }
        worker.again.push(step);
        if worker.done_at <= now.next() {
            (worker.done_at, worker.free_at) = (Tick::NEVER, now.next());
            self.turns.extend(Some(maker).filter(|it| !self.turns.contains(it)));
        }
        self.apply_changes();
    }
}
