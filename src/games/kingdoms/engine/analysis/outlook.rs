//! What a plan would do if it ran on, or at the game's pace.

use std::ops::ControlFlow::{Break, Continue};

use super::plan::{Plan, SHORTFALL_GAP};
use crate::games::kingdoms::engine::build::{Builder, Player};
use crate::games::kingdoms::engine::economy::{PauseKind, Sample, Supply, finish_by, simulate};
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::options::{Deadline, Pace};

/// How far past its end a plan is run on.
const HORIZON: Tick = Tick(10 * Tick::MINUTE.0);

/// What becomes of the mana after a plan's end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// The mana is already short at the plan's end.
    Short,
    /// The next shortfall starts on this tick.
    RunsOut(Tick),
    /// The mana lasts at least until this tick.
    Lasts(Tick),
}

impl Plan {
    /// Runs the plan on past its end to see whether its mana lasts. Returns `None` if the plan is
    /// not cut off at a time, or has no work left by then.
    pub fn outlook(&self, player: Player) -> Option<Outlook> {
        let end = self.run.end.tick;
        (self.is_timed()
            && (self.build.is_endless() || self.jobs.len() < self.build.jobs().count()))
        .then_some(())?;
        if self.shortfalls.last().is_some_and(|last| end.since(last.end) <= SHORTFALL_GAP) {
            return Some(Outlook::Short);
        }
        let mut outlook = None;
        let watch = |now: &Sample| {
            let is_short = now.speed < 1.0;
            if now.tick > end {
                outlook = Some(if is_short {
                    Outlook::RunsOut(now.tick)
                } else {
                    Outlook::Lasts(now.tick)
                });
            }
            if is_short && now.tick > end { Break(()) } else { Continue(()) }
        };
        let _ = simulate(
            player.with_at(Some(Deadline(end + HORIZON))),
            &self.build,
            Supply::Limited,
            watch,
        );
        outlook
    }

    /// The plan's finish at the game's pace. Returns `None` if the plan is a race, or if that
    /// finish is past [`Tick::LIMIT`].
    pub fn game_finish(&self, player: Player) -> Option<Tick> {
        match self.setup.skirmish.pace {
            _ if self.is_race() => None,
            Pace::Game => Some(self.finish),
            Pace::Guide => finish_by(player.at_pace(Pace::Game), &self.build, Tick::LIMIT),
        }
    }

    /// How long a builder paused for this reason before the end.
    pub fn paused(&self, builder: Builder, kind: PauseKind) -> Tick {
        let own = self.run.pauses.iter().filter(|pause| pause.by == builder && pause.kind == kind);
        own.fold(Tick::ZERO, |sum, pause| {
            sum + pause.finish.min(self.run.end.tick).since(pause.start)
        })
    }
}
