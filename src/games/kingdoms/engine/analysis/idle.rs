//! The parts of a build that do nothing, or not what their place in the text suggests.

use super::plan::Plan;
use crate::games::kingdoms::engine::build::{Build, Builder, Player, Repeat, Step, Task};
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::units::UnitId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idle {
    /// A wait that has no length, or after which the builder does no work.
    Wait(Builder),
    /// A help step in which `by` never does any work.
    Help { by: Builder, whom: Builder },
    /// A helper that stands by for `ticks` while `maker` finishes the builder it is to help.
    Rising { by: Builder, whom: Builder, maker: Builder, ticks: Tick },
    /// A builder without steps that seems meant to have some. Either it is not the first of its
    /// type, or a later job that it could do went to another builder.
    Spare(Builder),
    /// A builder whose nonstop step waits for steps that were typed after it.
    Postponed(Builder),
    /// A helper whose other steps never start, since `whom` never stops.
    Stuck { by: Builder, whom: Builder },
    /// A type of builder that an endless step makes. Builders made that way take no orders.
    Orderless(UnitId),
}

impl Plan {
    pub fn idle(&self, player: Player) -> Vec<Idle> {
        let (steps, unstopping) = (&self.build.steps, self.build.unstopping(player));
        let mut idle = Vec::new();
        for (builder, unit) in self.build.builders(player) {
            let is_nonstop = |&at: &usize| steps[at].repeat == Repeat::Nonstop;
            let own = (0..steps.len()).filter(|&at| steps[at].is_for(builder, unit));
            let (nonstop, finite): (Vec<_>, Vec<_>) = own.partition(is_nonstop);
            if nonstop.is_empty() && finite.is_empty() && self.is_spare(player, builder, unit) {
                idle.push(Idle::Spare(builder));
            }
            if nonstop.first().is_some_and(|first| Some(first) < finite.last()) {
                idle.push(Idle::Postponed(builder));
            }

            let unfinished = self.run.unfinished.iter().filter(|span| span.by == builder);
            let work = self.spans(builder).chain(unfinished).filter(|span| span.frame.is_some());
            let worked: Vec<_> = work.map(|span| span.step).collect();
            // A nonstop step is done last, wherever it stands in the text.
            let list = [finite, nonstop].concat();
            let last_worked = list.iter().position(|at| Some(at) == worked.last());
            let last_to_do = list.iter().rposition(|&at| !matches!(steps[at].task, Task::Wait(_)));
            for (place, &at) in list.iter().enumerate() {
                // A run that is cut off may have ended before the builder got past the step.
                let is_open = self.is_timed() && Some(place) > last_worked;
                let is_last = Some(place) > if is_open { last_to_do } else { last_worked };
                idle.extend(match steps[at].task {
                    Task::Wait(ticks) if ticks == Tick::ZERO || is_last => {
                        Some(Idle::Wait(builder))
                    }
                    Task::Help(whom) if unstopping.contains(&whom) && Some(place) < last_to_do => {
                        idle.push(Idle::Stuck { by: builder, whom });
                        break;
                    }
                    Task::Help(_) if is_open => None,
                    Task::Help(whom) if !worked.contains(&at) => {
                        Some(Idle::Help { by: builder, whom })
                    }
                    Task::Help(whom) => self.standing_by(player, at, whom),
                    Task::Wait(_) | Task::Make(_) => None,
                });
            }
        }
        let mut made = self.finishes().map(|(_, job)| job);
        let orderless =
            made.find(|job| job.becomes.is_none() && player.unit(job.unit).is_builder());
        idle.extend(orderless.map(|job| Idle::Orderless(job.unit)));
        idle.dedup();
        idle
    }

    /// Whether a builder without steps is finished, and looks as if it was meant to have some.
    fn is_spare(&self, player: Player, builder: Builder, unit: UnitId) -> bool {
        let onwards = self.build.jobs().skip_while(|job| job.becomes != Some(builder));
        let is_passed_over = onwards.skip(1).any(|job| player.unit(unit).makes(job.unit));
        (is_passed_over || self.build.label(player, builder).nth > 1)
            && self.finishes().any(|(_, job)| job.becomes == Some(builder))
    }

    /// Reports a help step at which the helper waits over a second for `whom` to be built, although
    /// it could have helped to build it.
    fn standing_by(&self, player: Player, step: usize, whom: Builder) -> Option<Idle> {
        let by = self.build.steps[step].by;
        let making = |builder| self.jobs.iter().find(|done| done.job.becomes == Some(builder));
        let (awaited, own) = (making(whom)?, making(by));
        let earlier = self.spans(by).filter(|span| span.step < step).map(|span| span.finish);
        let free = earlier.chain(own.map(|done| done.span.finish)).max().unwrap_or(Tick::ZERO);
        let helper = player.unit(own.map_or(player.monarch(), |done| done.job.unit));
        let ticks = awaited.span.finish.since(free);
        (ticks > Tick::SECOND && helper.helps_with(awaited.job.unit)).then_some(Idle::Rising {
            by,
            whom,
            maker: awaited.by,
            ticks,
        })
    }
}

impl Build {
    /// The builders that never stop: those with a nonstop step, and those that help one that never
    /// stops.
    fn unstopping(&self, player: Player) -> Vec<Builder> {
        let nonstop: Vec<_> =
            self.steps.iter().filter(|step| step.repeat == Repeat::Nonstop).collect();
        let mut found: Vec<_> = (self.builders(player))
            .filter(|&(builder, unit)| nonstop.iter().any(|step| step.is_for(builder, unit)))
            .map(|(builder, _)| builder)
            .collect();
        let joins = |step: &Step, found: &[Builder]| {
            matches!(step.task, Task::Help(whom) if found.contains(&whom))
                && !found.contains(&step.by)
        };
        while let Some(step) = self.steps.iter().find(|step| joins(step, &found)) {
            found.push(step.by);
        }
        found
    }
}
