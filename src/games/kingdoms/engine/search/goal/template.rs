//! An opening described by a few orders with counts. The searches that need a short build as their
//! answer hill-climb over those counts.

use super::draft::Draft;
use crate::games::kingdoms::engine::build::{Build, Builder, Job, Player, Repeat, Step, Task};
use crate::games::kingdoms::engine::figures::Sites;
use crate::games::kingdoms::engine::options::Helping;
use crate::games::kingdoms::engine::units::UnitId;

/// The budget steps that are charged for writing one step of a build.
const STEPS_A_JOB: u64 = 200;

/// An order to make `count` of one unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    /// The type of builder that makes the unit. `None` stands for the first type that can.
    pub maker: Option<UnitId>,
    pub unit: UnitId,
    pub count: usize,
}

/// The outline of a build. The build has its parts in the order of these fields.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Template {
    pub orders: Vec<Order>,
    /// The units that the build must have. What the orders leave missing is made after them.
    pub required: Vec<(UnitId, usize)>,
    /// One round of the troops that are then made nonstop.
    pub round: Vec<UnitId>,
    /// How many builders the monarch helps in turn. They are the last ones in the chain of builders
    /// that leads to the round's first troop.
    pub helped: usize,
}

impl Order {
    pub fn new(unit: UnitId, count: usize) -> Self {
        Self { maker: None, unit, count }
    }
}

impl Template {
    /// Writes the template out. Returns `None` if the side cannot make it with these counts and
    /// sites.
    pub fn build(&self, player: Player, sites: &Sites) -> Option<Build> {
        let mut draft = Draft::new(player, sites);
        for &Order { maker, unit, count } in self.orders.iter().filter(|order| order.count > 0) {
            draft.add_for(maker.or_else(|| draft.maker(unit))?, unit, count)?;
        }
        for &(unit, least) in &self.required {
            let makers =
                draft.at_hand.iter().copied().filter(|&kind| player.unit(kind).makes(unit));
            let most_numerous = makers.max_by_key(|&maker| (draft.build.count(maker), maker));
            if let missing @ 1.. = least.saturating_sub(draft.build.count(unit)) {
                draft.add_for(most_numerous?, unit, missing)?;
            }
        }
        for &unit in &self.round {
            let (factory, task) =
                (draft.maker(unit)?, Task::Make(Job { unit, site: None, becomes: None }));
            draft.build.steps.push(Step {
                by: draft.first(factory)?,
                task,
                crew: Some(factory),
                repeat: Repeat::Nonstop,
            });
        }
        if self.helped > 0 {
            (player.setup.skirmish.helping == Helping::Yes).then_some(())?;
            let chain = player.roster.chain_to(*self.round.first()?, &[player.monarch()])?;
            for &whom in &chain[chain.len().checked_sub(self.helped)?..] {
                draft.build.steps.push(Step::new(Builder::MONARCH, Task::Help(draft.first(whom)?)));
            }
        }
        let build = draft.build;
        player.budget.spend(STEPS_A_JOB * build.steps.len() as u64);
        (build.is_within_limits(player) && build.unreached(player).is_empty()).then_some(build)
    }

    /// The templates that are one change away. A change raises or lowers a count by one of the
    /// `strides`, moves that many units to another order for the same unit, or has the monarch help
    /// one builder more or fewer.
    pub fn neighbours(&self, strides: &[usize]) -> Vec<Self> {
        let mut all = Vec::new();
        for (at, &stride) in
            (0..self.orders.len()).flat_map(|at| strides.iter().map(move |stride| (at, stride)))
        {
            all.push(self.clone().with_more(at, stride));
            let mut fewer = self.clone();
            let Some(count) = self.orders[at].count.checked_sub(stride) else { continue };
            fewer.orders[at].count = count;
            let alike = (0..self.orders.len())
                .filter(|&other| other != at && self.orders[other].unit == self.orders[at].unit);
            all.extend(alike.map(|other| fewer.clone().with_more(other, stride)));
            all.push(fewer);
        }
        let helped = [self.helped.checked_sub(1), Some(self.helped + 1)].into_iter().flatten();
        all.extend(
            helped.filter(|_| !self.round.is_empty()).map(|helped| Self { helped, ..self.clone() }),
        );
        all
    }

    /// Returns the template with one step of its build left out: a job of the last order for that
    /// unit, or a `help`. Returns `None` for a step of the round.
    pub fn without(mut self, step: &Step) -> Option<Self> {
        let count = match step.job() {
            Some(job) => {
                let is_its = |order: &&mut Order| order.unit == job.unit && order.count > 0;
                &mut self.orders.iter_mut().rfind(is_its)?.count
            }
            None => &mut self.helped,
        };
        *count = count.checked_sub(1)?;
        Some(self)
    }

    fn with_more(mut self, at: usize, more: usize) -> Self {
        self.orders[at].count += more;
        self
    }
}
