//! Which step a builder takes next. The simulator and the estimate both follow this.

use super::step::{Builder, Repeat, Step, Task};
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::units::UnitId;

/// A builder's place in its list.
#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    builder: Builder,
    unit: UnitId,
    /// The next step to look at.
    next: usize,
    stage: Stage,
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    /// The builder is on the steps that end: those done once, and those with `until`.
    Finite,
    /// The builder cycles through its own nonstop steps, or through its crew's if it has none.
    Nonstop {
        first: usize,
        crew: Option<UnitId>,
    },
    Done,
}

impl Cursor {
    pub fn new(builder: Builder, unit: UnitId) -> Self {
        Self { builder, unit, next: 0, stage: Stage::Finite }
    }

    /// Returns the index of the step that the builder takes at `now`, and moves past it. `is_taken`
    /// tells which shared steps another builder has already taken.
    pub fn take(&mut self, steps: &[Step], is_taken: &[bool], now: Tick) -> Option<usize> {
        match self.stage {
            Stage::Finite => self.finite(steps, is_taken, now).or_else(|| {
                self.stage = self.last_stage(steps);
                self.take(steps, is_taken, now)
            }),
            Stage::Nonstop { first, crew } => {
                let is_next = |&at: &usize| self.is_nonstop(&steps[at], crew);
                let at = (self.next..steps.len()).find(is_next).unwrap_or(first);
                self.next = at + 1;
                Some(at)
            }
            Stage::Done => None,
        }
    }

    /// Whether nothing is left at `now` but waits, which would delay nothing.
    pub fn is_done(mut self, steps: &[Step], is_taken: &[bool], now: Tick) -> bool {
        std::iter::from_fn(|| self.take(steps, is_taken, now))
            .all(|at| matches!(steps[at].task, Task::Wait(_)))
    }

    fn finite(&mut self, steps: &[Step], is_taken: &[bool], now: Tick) -> Option<usize> {
        let follows = |at: usize| {
            matches!(steps.get(at), Some(Step { repeat: Repeat::Until { follows: true, .. }, .. }))
        };
        while let Some(step) = steps.get(self.next) {
            let at = self.next;
            self.next += 1;
            match step.repeat {
                _ if !step.is_for(self.builder, self.unit) => {}
                Repeat::Once if !is_taken[at] => return Some(at),
                Repeat::Until { end, .. } if now < end => {
                    // After the last step of an `until` group, go back to its first.
                    if !follows(self.next) {
                        self.next = (0..=at).rfind(|&earlier| !follows(earlier)).unwrap_or(at);
                    }
                    return Some(at);
                }
                _ => {}
            }
        }
        None
    }

    /// Returns the stage that comes after the builder's finite steps.
    fn last_stage(&self, steps: &[Step]) -> Stage {
        let stage = |crew| {
            let first = steps.iter().position(|step| self.is_nonstop(step, crew))?;
            Some(Stage::Nonstop { first, crew })
        };
        stage(None).or_else(|| stage(Some(self.unit))).unwrap_or(Stage::Done)
    }

    fn is_nonstop(&self, step: &Step, crew: Option<UnitId>) -> bool {
        step.repeat == Repeat::Nonstop && step.crew == crew && step.is_for(self.builder, self.unit)
    }
}
