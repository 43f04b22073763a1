//! When a build's first troops reach the enemy, and what waits for them there.

use std::ops::ControlFlow::Continue;

use super::plan::Plan;
use crate::games::kingdoms::engine::build::Player;
use crate::games::kingdoms::engine::economy::{Supply, simulate};
use crate::games::kingdoms::engine::field::{Army, Effort, Fight};
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::options::{Deadline, Distance, Scouts};
use crate::games::kingdoms::engine::units::{Kind, Unit, UnitId};

/// How many troops set out.
const SIZE: usize = 5;

/// Each troop walks straight from its finish, at its own speed.
#[derive(Clone, Debug)]
pub struct Raid {
    pub distance: Distance,
    pub army: Army,
    /// The first to arrive.
    pub first: (Tick, UnitId),
    /// Of the last one, for which the others wait.
    pub arrival: Tick,
}

/// A raid on another build, which has kept all its troops and towers at home.
#[derive(Clone, Debug)]
pub struct Attack {
    /// Places in the plans.
    pub from: usize,
    pub on: usize,
    /// The raid is A. `None` if nothing defends.
    pub fight: Option<Fight>,
}

impl Raid {
    /// `None` without a distance, or without troops in the run.
    pub fn new(player: Player, plan: &Plan) -> Option<Self> {
        let distance = plan.setup.skirmish.distance?;
        let troops = plan.finishes().filter(|(_, job)| player.unit(job.unit).is_troop());
        let arrivals = troops.filter_map(|(finish, job)| {
            Some((finish + player.unit(job.unit).body.walk(distance.pixels())?, job.unit))
        });
        let arrivals = Vec::from_iter(arrivals.take(SIZE));
        let (first, arrival) = (*arrivals.iter().min()?, arrivals.iter().max()?.0);
        let army = arrivals.into_iter().map(|(_, unit)| (unit, 1)).collect();
        Some(Self { distance, army, first, arrival })
    }
}

impl Attack {
    /// Each raid on `plan`, which is at the place `on`. None if that would pass the simulator's limits.
    pub fn all_on(player: Player, plan: &Plan, on: usize, raids: &[Option<Raid>]) -> Vec<Self> {
        let raids = raids.iter().enumerate().filter(|&(from, _)| from != on);
        let raids = Vec::from_iter(raids.filter_map(|(from, raid)| Some((from, raid.as_ref()?))));
        let last = raids.iter().map(|(_, raid)| raid.arrival).max().unwrap_or_default();
        // The builders go on after the time asked about.
        let longer = (plan.is_timed() && last > plan.run.end.tick).then(|| {
            let player = player.with_at(Some(Deadline(last)));
            simulate(player, &plan.build, Supply::Limited, |_| Continue(())).ok()
        });
        let Some(run) = longer.as_ref().map_or(Some(&plan.run), Option::as_ref) else {
            return Vec::new();
        };
        let attack = |(from, raid): (usize, &Raid)| {
            let done = run.spans.iter().filter(|span| span.finish <= raid.arrival);
            let units =
                done.filter_map(|span| span.job).filter(|job| defends(player.unit(job.unit)));
            let home: Army = units.map(|job| (job.unit, 1)).collect();
            let fight = (home.size() > 0).then(|| {
                Fight::new(
                    player.roster,
                    [raid.army.clone(), home],
                    Scouts::None,
                    Effort::Full,
                    player.budget,
                )
            });
            Self { from, on, fight }
        };
        raids.into_iter().map(attack).collect()
    }
}

fn defends(unit: &Unit) -> bool {
    (unit.is_troop() || unit.kind == Kind::Building)
        && (unit.body.is_armed() || !unit.body.is_known())
}
