//! What a player wants to have.

use super::plain::plain;
use crate::games::kingdoms::engine::build::{Build, Builder, Job, Player, Step, Task};
use crate::games::kingdoms::engine::economy::ANYONE;
use crate::games::kingdoms::engine::figures::{Mana, Rating, Sites};
use crate::games::kingdoms::engine::options::Helping;
use crate::games::kingdoms::engine::units::UnitId;
use crate::phrase::Span;

/// A goal is either counted, as in `archer x5`, or endless, as in `swordsman nonstop`. An endless
/// goal may have counted units too.
#[derive(Clone, Debug)]
pub struct Goal {
    /// The counted units, in the order typed.
    pub units: Vec<UnitId>,
    /// One round of the troops that are made nonstop, of which the player wants the most by the
    /// setup's time. It is empty in a counted goal.
    pub mix: Vec<UnitId>,
    pub sites: Sites,
    /// The least income that the build must have at its end, in mana per second.
    pub income: Mana,
    pub helping: Helping,
    /// The share of the usual annealing effort to spend on this goal, where 1 is all of it.
    pub thoroughness: f64,
    /// A build of the prerequisites, the counted units and one round of the mix.
    pub(crate) core: Build,
}

impl Goal {
    /// The goal of making `units` and then as much as possible of `mix`. Returns `None` if the side
    /// cannot make one of them.
    pub fn new(player: Player, units: Vec<UnitId>, mix: Vec<UnitId>, sites: Sites) -> Option<Self> {
        let wanted = Vec::from_iter(units.iter().chain(&mix).map(|&it| (it, Span::default())));
        let (core, helping) = (plain(player, &wanted, &sites).ok()?, player.setup.skirmish.helping);
        Some(Self { units, mix, sites, income: Mana(0.0), helping, thoroughness: 1.0, core })
    }

    pub fn is_endless(&self) -> bool {
        !self.mix.is_empty()
    }

    /// How many troops of the mix a player has beside the counted units, given the `count` of each
    /// unit. Returns `None` if a counted unit is missing.
    ///
    /// Troops count in the mix's order, up to the first one that is missing. For the mix
    /// `(swordsman x2, archer)`, three swordsmen and five archers count as four troops.
    pub fn troops(&self, count: impl Fn(UnitId) -> usize) -> Option<usize> {
        let spare = |unit| count(unit).checked_sub(self.counted(unit));
        self.units.iter().try_for_each(|&unit| spare(unit).map(drop))?;
        let first_missing = |&unit: &UnitId| {
            let places = Vec::from_iter((0..self.mix.len()).filter(|&at| self.mix[at] == unit));
            let spare = spare(unit)?;
            Some(spare / places.len() * self.mix.len() + places[spare % places.len()])
        };
        let mut kinds = self.mix.clone();
        kinds.sort();
        kinds.dedup();
        Some(kinds.iter().filter_map(first_missing).min().unwrap_or_default())
    }

    pub(crate) fn troops_in(&self, build: &Build) -> usize {
        self.troops(|unit| build.count(unit)).unwrap_or_default()
    }

    /// The step that makes troop `number` of the mix, counting from 0. It is left to [`ANYONE`].
    pub(crate) fn open_step(&self, number: usize) -> Step {
        let job = Job { unit: self.mix[number % self.mix.len()], site: None, becomes: None };
        Step::new(ANYONE, Task::Make(job))
    }

    fn counted(&self, unit: UnitId) -> usize {
        self.units.iter().filter(|&&each| each == unit).count()
    }

    /// The core, preceded by as many lodestones as the income needs and the sites allow.
    pub(crate) fn plain(&self, player: Player) -> Build {
        let mut build = self.core.clone();
        for (at, site) in self.free_sites(&build).into_iter().enumerate() {
            let has_room = |&unit: &UnitId| {
                player.unit(unit).limit.is_none_or(|most| build.count(unit) < most)
            };
            if !self.has_income(player, &build)
                && let Some(lodestone) = player.side().lodestone.filter(has_room)
            {
                let task = Task::Make(build.new_job(player, lodestone, site));
                build.steps.insert(at, Step::new(Builder::MONARCH, task));
            }
        }
        build
    }

    pub(crate) fn has_income(&self, player: Player, build: &Build) -> bool {
        self.income.0 == 0.0 || build.income(player) >= self.income
    }

    /// Whether `build` has more of `unit` than the goal asks for. A troop of the mix is never
    /// spare.
    pub(crate) fn can_spare(&self, build: &Build, unit: UnitId) -> bool {
        !self.mix.contains(&unit) && build.count(unit) > self.counted(unit)
    }

    /// The sites that `build` leaves unused, best first.
    pub(crate) fn free_sites(&self, build: &Build) -> Vec<Rating> {
        let mut free = self.sites.ratings().to_vec();
        for used in build.jobs().filter_map(|job| job.site) {
            if let Some(at) = free.iter().position(|&rating| rating == used) {
                free.remove(at);
            }
        }
        free
    }
}
