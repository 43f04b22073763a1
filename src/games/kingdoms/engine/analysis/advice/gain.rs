//! What a change is worth.

use std::collections::BTreeMap;

use crate::games::kingdoms::engine::build::Player;
use crate::games::kingdoms::engine::economy::Run;
use crate::games::kingdoms::engine::figures::{Mana, Tick};
use crate::games::kingdoms::engine::units::UnitId;

#[derive(Clone, Debug, PartialEq)]
pub enum Gain {
    /// The build finishes this much sooner.
    Time(Tick),
    /// At the tick `by` the army is worth `value` more. `troops` has the change in number for each
    /// type of troop whose number changes.
    Army { by: Tick, value: Mana, troops: Vec<(UnitId, isize)> },
}

impl Gain {
    /// Compares two finishes. Returns `None` if `after` is later.
    pub(super) fn in_time(before: Tick, after: Tick) -> Option<Self> {
        (after <= before).then(|| Self::Time(before.since(after)))
    }

    /// Compares the armies of two runs that end on the same tick. Returns `None` if the army of
    /// `after` is worth less.
    pub(super) fn in_army(player: Player, before: &Run, after: &Run) -> Option<Self> {
        let mut troops = BTreeMap::new();
        for (run, sign) in [(before, -1), (after, 1)] {
            let jobs = run.spans.iter().filter_map(|span| span.job);
            for job in jobs.filter(|job| player.unit(job.unit).is_troop()) {
                *troops.entry(job.unit).or_insert(0) += sign;
            }
        }
        let troops: Vec<_> = troops.into_iter().filter(|&(_, more)| more != 0).collect();
        let worth = |sum, &(unit, more): &(_, isize)| sum + player.unit(unit).cost.0 * more as f64;
        let value = Mana(troops.iter().fold(0.0, worth));
        (value.0 >= 0.0).then_some(Self::Army { by: before.end.tick, value, troops })
    }

    pub fn ticks(&self) -> Tick {
        match *self {
            Self::Time(ticks) => ticks,
            Self::Army { .. } => Tick::ZERO,
        }
    }

    pub fn army(&self) -> Mana {
        match *self {
            Self::Time(_) => Mana(0.0),
            Self::Army { value, .. } => value,
        }
    }

    /// Whether the gain is worth a tip: at least a second, or any increase in the army's value.
    pub(super) fn is_notable(&self) -> bool {
        self.ticks() >= Tick::SECOND || self.army() > Mana(0.0)
    }

    /// The gain in seconds or in mana, so only gains of the same kind can be compared by it.
    pub(super) fn size(&self) -> f64 {
        self.ticks().seconds() + self.army().0
    }
}
