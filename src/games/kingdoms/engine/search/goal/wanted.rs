//! The units of a goal, which can be taken from a plan and written as text.

use super::target::Goal;
use crate::games::kingdoms::engine::analysis::Plan;
use crate::games::kingdoms::engine::build::{Instruction, Line, Mode, Player, Repeat, Step, lines};
use crate::games::kingdoms::engine::figures::{Sites, Tick};
use crate::games::kingdoms::engine::search::most::MAX_TROOPS;
use crate::games::kingdoms::engine::units::{UnitId, Word};
use crate::phrase::{Language, Span};

/// The counted units and the nonstop mix, as in the [`Goal`] fields of the same names.
pub struct Wanted {
    pub units: Vec<UnitId>,
    pub mix: Vec<UnitId>,
}

impl Wanted {
    /// The units that a plan is meant to make. If it has troops, its builders and lodestones are
    /// only a means to them and are left out. Returns `None` if it has more nonstop troops than a
    /// search can count.
    pub fn of_plan(player: Player, plan: &Plan) -> Option<Self> {
        let is_troop = |unit: &UnitId| player.unit(*unit).is_troop();
        let nonstop = plan.build.steps.iter().filter(|step| step.repeat == Repeat::Nonstop);
        let mut mix =
            Vec::from_iter(nonstop.filter_map(Step::job).map(|job| job.unit).filter(is_troop));
        if mix.iter().all(|&unit| unit == mix[0]) {
            mix.truncate(1);
        }
        let (troops, mut units): (Vec<_>, Vec<_>) =
            plan.jobs.iter().map(|done| done.job.unit).partition(|unit| mix.contains(unit));
        if !mix.is_empty() || units.iter().any(is_troop) {
            units.retain(|&unit| !player.unit(unit).is_builder() && !player.unit(unit).needs_site);
        }
        let typed = units.clone();
        units.sort_by_cached_key(|unit| typed.iter().position(|first| first == unit));
        (troops.len() <= MAX_TROOPS).then_some(Self { units, mix })
    }

    pub fn of_goal(goal: &Goal) -> Self {
        Self { units: goal.units.clone(), mix: goal.mix.clone() }
    }

    /// Writes the goal as text. The units keep their order, because a search's answer depends on
    /// it.
    pub fn print(&self, player: Player, language: Language) -> String {
        let line = |&unit: &UnitId| Line::new(None, Instruction::Make(unit, None), Span::default());
        let nonstop = |(at, unit)| Line {
            mode: Some(Mode { word: Word::Nonstop, follows: at > 0 }),
            ..line(unit)
        };
        let all = self.units.iter().map(line).chain(self.mix.iter().enumerate().map(nonstop));
        lines(player, &Vec::from_iter(all), language).replace(" / ", ", ")
    }
}

impl Plan {
    /// The sites that the plan builds on, filled up to the number that a goal has by default.
    pub fn sites(&self) -> Sites {
        let mut ratings = Vec::from_iter(self.jobs.iter().filter_map(|done| done.job.site));
        ratings.resize(ratings.len().max(Sites::default().ratings().len()), self.setup.site);
        Sites::new(ratings)
    }

    /// The tick on which the plan first has all of `units`.
    pub fn has_at(&self, units: &[UnitId]) -> Option<Tick> {
        let mut missing = units.to_vec();
        let last = self.finishes().find(|(_, job)| {
            if let Some(at) = missing.iter().position(|&unit| unit == job.unit) {
                missing.swap_remove(at);
            }
            missing.is_empty()
        });
        last.map(|(tick, _)| tick)
    }

    /// How many of `unit` the plan finishes.
    pub fn count(&self, unit: UnitId) -> usize {
        self.finishes().filter(|(_, job)| job.unit == unit).count()
    }
}
