//! A plan's troubles, and the changes that help. The estimate proposes; only the simulator's gain counts.

mod change;
mod factories;
mod gain;
mod lodestones;
mod order;
mod ranker;
mod trouble;

use super::plan::Plan;
use crate::games::kingdoms::engine::build::Player;
pub use change::{Change, Position, Remedy};
pub use gain::Gain;
use ranker::Ranker;
pub use ranker::Tip;
pub use trouble::{LeastMana, Trouble};

/// A plan that took the simulator more turns than this is only checked for a spare builder.
const MAX_TURNS: u64 = 2_000_000;
const MAX_TIPS: usize = 3;
/// A tip that gains less than this share of another's gain is a distraction.
const MIN_SHARE: f64 = 0.25;

#[derive(Clone, Debug, Default)]
pub struct Advice {
    pub troubles: Vec<Trouble>,
    /// Those that put a factory to work, then those for the trouble, then by gain.
    pub tips: Vec<Tip>,
    /// Set when there is a shortfall, unless advice is skipped.
    pub enough: Option<LeastMana>,
    /// The plan is too large to try changes on.
    pub is_skipped: bool,
}

impl Advice {
    pub fn new(player: Player, plan: &Plan) -> Self {
        let is_skipped = plan.run.turns > MAX_TURNS;
        let troubles = trouble::troubles(player, plan);
        let is_short = !plan.shortfalls.is_empty();
        let is_worth_trying = |remedy: &Remedy| match remedy {
            Remedy::Share => true,
            Remedy::Lodestones => is_short && !is_skipped,
            _ => !is_skipped,
        };
        let remedies = Remedy::ALL.into_iter().filter(is_worth_trying);
        let tips = choose(remedies.filter_map(|it| it.tip(player, plan)).collect(), &troubles);
        let enough = (is_short && !is_skipped).then(|| trouble::least_mana(player, &plan.build));
        Self { troubles, tips, enough, is_skipped }
    }
}

impl Remedy {
    /// The best change of this kind, if it gains. No remedy depends on another having been tried.
    pub fn tip(self, player: Player, plan: &Plan) -> Option<Tip> {
        let mut ranker = Ranker::new(player, plan, self);
        let proposal = match self {
            Self::Share => factories::share(&mut ranker),
            Self::Nonstop => factories::nonstop(player, plan),
            Self::Factory => factories::another(&mut ranker),
            Self::Lodestones => lodestones::several(&mut ranker),
            Self::Reorder => order::reorder(&mut ranker),
            Self::Help => order::help(&mut ranker),
        };
        ranker.test(proposal?)
    }
}

fn choose(mut tips: Vec<Tip>, troubles: &[Trouble]) -> Vec<Tip> {
    let is_for_idle = |tip: &Tip| {
        matches!(tip.change, Change::Share { spare: Some(_), .. } | Change::Nonstop { .. })
    };
    let is_for_trouble = |tip: &Tip| troubles.iter().any(|it| it.is_met_by(tip.change.remedy()));
    // Where the list is long done, ending it sooner is beside the point.
    if tips.iter().any(|tip| tip.change.remedy() == Remedy::Nonstop) {
        tips.retain(|tip| is_for_idle(tip) || matches!(tip.gain, Gain::Army { .. }));
    }
    let others = tips.iter().filter(|tip| !is_for_idle(tip));
    let least = others.map(|tip| tip.gain.size()).fold(0.0, f64::max) * MIN_SHARE;
    tips.retain(|tip| is_for_idle(tip) || tip.gain.size() >= least);
    tips.sort_by(|a, b| match (is_for_idle(a), is_for_idle(b)) {
        (false, false) => (is_for_trouble(b).cmp(&is_for_trouble(a)))
            .then(b.gain.size().total_cmp(&a.gain.size())),
        (a, b) => b.cmp(&a),
    });
    tips.truncate(MAX_TIPS);
    tips
}
