//! The pauses between a builder's jobs. The simulator, the estimate and the bounds all use these.

use crate::games::kingdoms::engine::build::{Job, Player, Task};
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::options::{Delay, Pace};
use crate::games::kingdoms::engine::units::Unit;

/// The time that a factory's doors take to open, if its own figure is not known.
const USUAL_DOORS: Tick = Tick(44);
/// The time that a unit takes to leave the factory's pad, if its own figure is not known.
const USUAL_PAD: Tick = Tick(27);
/// An idle helper looks for work this often at best.
const JOINING: Tick = Tick(15);
/// The walk to a building that needs no sacred site, as a share of the walk between two sites. This
/// is an assumption.
const NEARBY: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PauseKind {
    Walk,
    /// The factory waits for its doors to open, or for the previous unit to step off its pad.
    Pad,
}

impl Player<'_> {
    /// Returns the kind of pause that comes before `task`. A wait has none, because the player
    /// asked for it and the pace did not.
    pub fn pause_kind(self, task: Task) -> Option<PauseKind> {
        match task {
            Task::Wait(_) => None,
            Task::Make(job) if self.unit(job.unit).walks() => Some(PauseKind::Pad),
            Task::Make(_) | Task::Help(_) => Some(PauseKind::Walk),
        }
    }

    /// Returns how long a builder pauses between taking a step and starting on it. `last_job` is
    /// what it made before.
    pub fn pause(self, builder: &Unit, last_job: Option<Job>, task: Task) -> Tick {
        match task {
            Task::Wait(ticks) => ticks,
            Task::Make(job) if self.unit(job.unit).walks() => self.rollout(builder, last_job),
            Task::Make(job) => self.walk(builder, if job.site.is_some() { 1.0 } else { NEARBY }),
            Task::Help(whom) => {
                // A builder that has just made the building it is to help is already beside it.
                let is_there = |job: Job| job.becomes == Some(whom) && !self.unit(job.unit).walks();
                self.walk(builder, if last_job.is_some_and(is_there) { 0.0 } else { 1.0 })
            }
        }
    }

    /// Returns how long after a frame (an unfinished unit) is placed a helper may join it.
    pub fn joining(self) -> Tick {
        let skirmish = self.setup.skirmish;
        if skirmish.pace == Pace::Game && skirmish.rollout.is_none() { JOINING } else { Tick::ZERO }
    }

    /// Returns the time to walk `share` of the distance between two sites. A builder that cannot
    /// move builds where it stands.
    fn walk(self, builder: &Unit, share: f64) -> Tick {
        let skirmish = self.setup.skirmish;
        match (skirmish.walk, skirmish.pace) {
            _ if !builder.walks() => Tick::ZERO,
            (Some(given), _) => given.ticks(),
            (None, Pace::Guide) => Tick::ZERO,
            (None, Pace::Game) => {
                builder.body.walk(skirmish.spread.0.pixels() * share).unwrap_or_default()
            }
        }
    }

    /// Returns the pause before a mobile unit. At the game's pace, a factory opens its doors before
    /// its first unit, and later waits for the previous one to leave the pad. The `rollout` option
    /// replaces both with one pause between two mobile units.
    fn rollout(self, builder: &Unit, last_job: Option<Job>) -> Tick {
        let skirmish = self.setup.skirmish;
        let before = last_job.map(|job| job.unit).filter(|&unit| self.unit(unit).walks());
        match (skirmish.rollout, skirmish.pace, before) {
            (given @ Some(_), ..) | (given, Pace::Guide, _) => {
                before.and(given).map_or(Tick::ZERO, Delay::ticks)
            }
            (.., Some(unit)) => builder
                .pad
                .iter()
                .find(|&&(leaving, _)| leaving == unit)
                .map_or(USUAL_PAD, |&(_, ticks)| ticks),
            _ if builder.walks() || last_job.is_some() => Tick::ZERO,
            _ => builder.doors.unwrap_or(USUAL_DOORS),
        }
    }
}
