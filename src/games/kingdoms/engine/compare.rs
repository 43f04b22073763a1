//! Plans side by side.

use std::ops::ControlFlow;

use super::simulator::{Supply, simulate};
use super::{Catalog, Game, Mana, Plan, Tick};

/// Where one plan stands at the comparison's common moment.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    /// The first finish of a unit that walks and does not build, whenever that is.
    pub first_troop: Option<Tick>,
    /// The cost of the troops finished.
    pub army: Mana,
    pub income: Mana,
    pub mana: Mana,
}

pub struct Comparison {
    pub plans: Vec<Plan>,
    /// The earliest finish: until then every build is still at work, so none is judged while idle.
    pub moment: Tick,
    /// One for each plan.
    pub standings: Vec<Standing>,
}

impl Comparison {
    pub fn new(catalog: &Catalog, plans: Vec<Plan>) -> Self {
        let moment = plans.iter().map(|plan| plan.finish).min().unwrap_or_default();
        let standing = |plan: &Plan| standing(Game::new(catalog, plan.setup), plan, moment);
        let standings = plans.iter().map(standing).collect();
        Self { plans, moment, standings }
    }

    /// The places of the plans that finish first.
    pub fn winners(&self) -> Vec<usize> {
        (0..self.plans.len()).filter(|&at| self.plans[at].finish == self.moment).collect()
    }

    /// How long after the winners the next plan finishes, unless all finish together.
    pub fn lead(&self) -> Option<Tick> {
        let behind = self.plans.iter().map(|plan| plan.finish.since(self.moment));
        behind.filter(|&behind| behind > Tick::ZERO).min()
    }
}

fn standing(game: Game, plan: &Plan, moment: Tick) -> Standing {
    let mut mana = Mana::default();
    simulate(game, &plan.build, Supply::Limited, |now| {
        mana = now.mana;
        if now.tick < moment { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let troops = plan.jobs.iter().filter(|done| game.unit(done.job.unit).is_troop());
    let army =
        plan.finished_by(moment).map(|job| game.unit(job.unit)).filter(|unit| unit.is_troop());
    Standing {
        first_troop: troops.map(|done| done.span.finish).min(),
        army: Mana(army.fold(0.0, |value, unit| value + unit.cost.0)),
        income: plan.income_at(game, moment),
        mana,
    }
}
