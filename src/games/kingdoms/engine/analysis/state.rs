//! Where a player stands at a given time.

use std::collections::BTreeMap;

use super::march::March;
use super::plan::Plan;
use crate::games::kingdoms::engine::build::{Job, Player, Repeat, Task};
use crate::games::kingdoms::engine::economy::Sample;
use crate::games::kingdoms::engine::figures::{Mana, Tick, tally};
use crate::games::kingdoms::engine::units::UnitId;
use crate::games::kingdoms::engine::versus::Timeline;

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub tick: Tick,
    pub mana: Mana,
    /// Mana per second.
    pub income: Mana,
    /// The cost of the finished troops.
    pub army: Mana,
    /// Each type of finished unit with its count, in the order of the types' first finishes.
    pub units: Vec<(UnitId, usize)>,
}

impl State {
    pub fn count(&self, unit: UnitId) -> usize {
        self.units.iter().find(|&&(kind, _)| kind == unit).map_or(0, |&(_, count)| count)
    }

    pub fn troops(&self, player: Player) -> impl Iterator<Item = (UnitId, usize)> {
        self.units.iter().copied().filter(move |&(unit, _)| player.unit(unit).is_troop())
    }
}

/// The mana that the builders on nonstop steps use when they work at full speed.
#[derive(Clone, Debug, PartialEq)]
pub struct Upkeep {
    /// Each type of builder with its number, helpers included.
    pub builders: Vec<(UnitId, usize)>,
    /// The types of unit that they make.
    pub units: Vec<UnitId>,
    /// Mana per second.
    pub drain: Mana,
    /// How many lodestones the player needs in all to pay for the drain, on sites of the plan's
    /// default rating. It is `None` if lodestones earn nothing.
    pub lodestones: Option<usize>,
}

impl Plan {
    /// The state on the run's last tick.
    pub fn state(&self, player: Player) -> State {
        self.state_at(player, &self.run.end)
    }

    /// The state at a sample's tick. A job that finishes on that tick counts, and so does its
    /// income.
    pub fn state_at(&self, player: Player, &Sample { tick, mana, .. }: &Sample) -> State {
        let income = player.unit(player.monarch()).income;
        let done = || self.finishes().take_while(|&(finish, _)| finish <= tick);
        let units = tally(done().map(|(_, job)| (job.unit, 1)));
        let mut state = State { tick, mana, income, army: Mana(0.0), units };
        for (_, job) in done() {
            let unit = player.unit(job.unit);
            state.income.0 += unit.income_on(job.site).0;
            state.army.0 += unit.army_value().0;
        }
        state
    }

    /// The finished jobs in the order of time.
    pub fn finishes(&self) -> impl Iterator<Item = (Tick, Job)> {
        self.run.spans.iter().filter_map(|span| Some((span.finish, span.job?)))
    }

    /// The march of all the plan's troops, which leave as soon as the last is finished. Returns
    /// `None` if no distance is set or no troop can walk.
    pub fn march(&self, player: Player) -> Option<March> {
        let (distance, timeline) =
            (self.setup.skirmish.enemy_distance()?, Timeline::new(player, &self.run));
        March::new(player.roster, &timeline, timeline.troops.last()?.0, distance)
    }

    pub fn first_troop(&self, player: Player) -> Option<(Tick, UnitId)> {
        let troop = self.finishes().find(|(_, job)| player.unit(job.unit).is_troop());
        troop.map(|(finish, job)| (finish, job.unit))
    }

    /// Returns `None` if no builder has reached a nonstop step by the end.
    pub fn upkeep(&self, player: Player) -> Option<Upkeep> {
        let steps = &self.build.steps;
        let mut upkeep =
            Upkeep { builders: Vec::new(), units: Vec::new(), drain: Mana(0.0), lodestones: None };
        let kinds = self.build.builder_units(player);
        // Each builder with nonstop jobs has the sum of its own workertime and its helpers'.
        let mut workertimes = BTreeMap::new();
        for (builder, kind) in self.build.builders(player) {
            let last =
                self.run.spans.iter().chain(&self.run.unfinished).rfind(|span| span.by == builder);
            let Some(last) = last
                .filter(|span| span.frame.is_some_and(|at| steps[at].repeat == Repeat::Nonstop))
            else {
                continue;
            };
            let owner = if let Task::Help(whom) = steps[last.step].task { whom } else { builder };
            *workertimes.entry(owner).or_insert(0.0) += player.unit(kind).workertime;
            upkeep.builders.push((kind, 1));
        }
        for (owner, workertime) in workertimes {
            let cycle = self.build.nonstop_jobs(owner, kinds[owner.0]);
            let (mut cost, mut seconds) = (0.0, 0.0);
            for (before, &job) in cycle.last().into_iter().chain(&cycle).zip(&cycle) {
                let pause =
                    player.pause(player.unit(kinds[owner.0]), Some(*before), Task::Make(job));
                cost += player.unit(job.unit).cost.0;
                seconds += player.unit(job.unit).time / workertime + pause.seconds();
            }
            upkeep.drain.0 += cost / seconds;
            for job in cycle {
                if !upkeep.units.contains(&job.unit) {
                    upkeep.units.push(job.unit);
                }
            }
        }
        upkeep.builders = tally(upkeep.builders);
        let others = self.finishes().filter(|(_, job)| job.site.is_none()).map(|(_, job)| job.unit);
        let base: f64 =
            others.chain([player.monarch()]).map(|unit| player.unit(unit).income.0).sum();
        let each = player
            .side()
            .lodestone
            .map_or(0.0, |lodestone| player.unit(lodestone).income_on(Some(player.setup.site)).0);
        upkeep.lodestones = (each > 0.0).then(|| ((upkeep.drain.0 - base) / each).ceil() as usize);
        (!upkeep.builders.is_empty()).then_some(upkeep)
    }
}
