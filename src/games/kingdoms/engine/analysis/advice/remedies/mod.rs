//! The best change of each kind.

mod factories;
mod lodestones;
mod order;

pub use lodestones::site_limit;

use super::change::{Proposal, Remedy};
use super::ranker::{Ranker, Tip};
use crate::games::kingdoms::engine::analysis::plan::Plan;
use crate::games::kingdoms::engine::build::Player;
use crate::games::kingdoms::engine::options::Helping;

impl Remedy {
    pub(super) fn worth_trying(player: Player, plan: &Plan) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |remedy| match remedy {
            Self::Lodestones => !plan.shortfalls.is_empty(),
            Self::Help => player.setup.skirmish.helping == Helping::Yes,
            _ => true,
        })
    }

    /// The best change of this kind, if it gains. It does not depend on which other remedies were
    /// tried, so a button can work out one tip alone.
    pub fn tip(self, player: Player, plan: &Plan) -> Option<Tip> {
        Ranker::new(player, plan, self).test(self.propose(player, plan)?)
    }

    /// The best change of this kind by the estimate, which may be a loss.
    pub(super) fn propose(self, player: Player, plan: &Plan) -> Option<Proposal> {
        let ranker = &mut Ranker::new(player, plan, self);
        match self {
            Self::Share => factories::share(ranker),
            Self::Nonstop => factories::nonstop(player, plan),
            Self::Factory => factories::another(ranker),
            Self::Lodestones => lodestones::several(ranker),
            Self::Reorder => order::reorder(ranker),
            Self::Help => order::help(ranker),
        }
    }
}
