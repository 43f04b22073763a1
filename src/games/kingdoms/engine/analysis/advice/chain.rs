//! Advice that makes several changes one after another, for as long as each gains.

use super::change::{Proposal, Remedy};
use super::gain::Gain;
use super::ranker::{Ranker, Tip};
use super::remedies::site_limit;
use crate::games::kingdoms::engine::analysis::plan::Plan;
use crate::games::kingdoms::engine::build::{Build, Player};

const MAX_CHANGES: usize = 10;
/// The budget steps that finding a chain may take for a race.
const RACE_BUDGET: u64 = 60_000_000;
/// A plain list gets far fewer steps, since it is answered at once.
const LIST_BUDGET: u64 = 1_500_000;

/// Several changes as one build.
#[derive(Clone, Debug)]
pub struct Chain {
    pub remedies: Vec<Remedy>,
    pub build: Build,
    pub gain: Gain,
}

impl Chain {
    /// Returns `None` unless a chain of several changes beats the `best` single change.
    pub(super) fn new(mut player: Player, plan: &Plan, best: Option<&Tip>) -> Option<Self> {
        let mut ranker =
            Ranker::new(player, plan, best.map_or(Remedy::Help, |tip| tip.change.remedy()));
        let budget = player.budget.part(if plan.is_race() { RACE_BUDGET } else { LIST_BUDGET });
        player.setup.skirmish.sites = Some(site_limit(player, &plan.build));
        let player = player.within(&budget);
        let start = |tip: &Tip| Self {
            remedies: vec![tip.change.remedy()],
            build: tip.build.clone(),
            gain: tip.gain.clone(),
        };
        // A list starts from the best tip, to make the most of its small budget. A race starts from
        // the plan itself, because there the best tip may lead to no further gain.
        let mut chain = best.filter(|_| !plan.is_race()).map(start);
        while let Some(longer) = Self::extended(chain.as_ref(), player, &mut ranker) {
            chain = Some(longer);
        }
        chain.filter(|chain| {
            chain.remedies.len() > 1 && best.is_none_or(|best| chain.gain.size() > best.gain.size())
        })
    }

    /// Adds the best next change to `chain`, or starts a chain. Returns `None` if that gains
    /// nothing or the chain is full.
    fn extended(chain: Option<&Self>, player: Player, ranker: &mut Ranker) -> Option<Self> {
        let (done, build) =
            chain.map_or((&[][..], &ranker.plan.build), |chain| (&chain.remedies, &chain.build));
        let plan = Plan::new(player, build.clone()).ok().filter(|_| done.len() < MAX_CHANGES)?;
        let merit = |(_, (_, build)): &(_, Proposal), ranker: &mut Ranker| ranker.merit(build);
        let (remedies, proposal) = ranker.best_by(next_steps(player, &plan).into_iter(), merit)?;
        let Tip { build, gain, .. } = ranker.test(proposal)?;
        let is_better = chain.is_none_or(|chain| gain.size() > chain.gain.size());
        is_better.then(|| Self { remedies: [done, &remedies].concat(), build, gain })
    }
}

/// The candidates for a chain's next change. Each remedy is proposed alone. One that spends more
/// mana and leaves a shortfall is also proposed with lodestones to pay for it.
fn next_steps(player: Player, plan: &Plan) -> Vec<(Vec<Remedy>, Proposal)> {
    let mut steps = Vec::new();
    for remedy in Remedy::worth_trying(player, plan) {
        let Some(proposal) = remedy.propose(player, plan) else { continue };
        let spends =
            matches!(remedy, Remedy::Factory | Remedy::Help | Remedy::Nonstop | Remedy::Share);
        let changed = spends.then(|| Plan::new(player, proposal.1.clone()).ok()).flatten();
        let paid = changed
            .filter(|changed| !changed.shortfalls.is_empty())
            .and_then(|changed| Remedy::Lodestones.propose(player, &changed));
        steps.push((vec![remedy], proposal));
        steps.extend(paid.map(|paid| (vec![remedy, Remedy::Lodestones], paid)));
    }
    steps
}
