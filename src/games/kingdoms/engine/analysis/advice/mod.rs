//! The changes that improve a plan. The quick estimate picks the candidates, but every gain that is
//! reported comes from the simulator.

mod chain;
mod change;
mod gain;
mod least_mana;
mod ranker;
mod remedies;

use std::cmp::Ordering;

use super::plan::Plan;
use crate::games::kingdoms::engine::build::Player;
pub use chain::Chain;
pub use change::{Change, Position, Remedy};
pub use gain::Gain;
pub use least_mana::LeastMana;
pub use ranker::Tip;

/// For a plan that took the simulator more turns than this, the only advice tried is a shared
/// queue.
const MAX_TURNS: u64 = 2_000_000;
const MAX_TIPS: usize = 3;
/// A tip that gains less than this share of another's gain is a distraction.
const MIN_SHARE: f64 = 0.25;

#[derive(Clone, Debug, Default)]
pub struct Advice {
    /// Single changes, the greatest gain first.
    pub tips: Vec<Tip>,
    /// Several changes together, if they gain more than the best tip.
    pub chain: Option<Chain>,
    /// The starting mana that the plan needs. It is set if there is a shortfall, unless advice is
    /// skipped.
    pub enough: Option<LeastMana>,
    /// Whether the plan is too large to try most changes on.
    pub is_skipped: bool,
}

impl Advice {
    pub fn new(player: Player, plan: &Plan) -> Self {
        let is_skipped = plan.run.turns > MAX_TURNS;
        let remedies = Remedy::worth_trying(player, plan)
            .filter(|&remedy| !is_skipped || remedy == Remedy::Share);
        let tips = choose(remedies.filter_map(|remedy| remedy.tip(player, plan)).collect());
        let chain = (!is_skipped).then(|| Chain::new(player, plan, tips.first())).flatten();
        let is_short = !plan.shortfalls.is_empty();
        let enough = (is_short && !is_skipped).then(|| least_mana::least_mana(player, &plan.build));
        Self { tips, chain, enough, is_skipped }
    }
}

/// Picks the tips to show, with gains in army before gains in time. A tip that puts an idle builder
/// to work is exempt from [`MIN_SHARE`].
fn choose(mut tips: Vec<Tip>) -> Vec<Tip> {
    let is_for_idle = |tip: &Tip| {
        matches!(tip.change, Change::Share { spare: Some(_), .. } | Change::Nonstop { .. })
    };
    // If factories stand idle long before the time asked about, finishing sooner is no use.
    if tips.iter().any(|tip| tip.change.remedy() == Remedy::Nonstop) {
        tips.retain(|tip| is_for_idle(tip) || matches!(tip.gain, Gain::Army { .. }));
    }
    let others = tips.iter().filter(|tip| !is_for_idle(tip));
    let least = others.map(|tip| tip.gain.size()).fold(0.0, f64::max) * MIN_SHARE;
    tips.retain(|tip| is_for_idle(tip) || tip.gain.size() >= least);
    let rank = |tip: &Tip| (matches!(tip.gain, Gain::Army { .. }), tip.gain.size());
    tips.sort_by(|a, b| rank(b).partial_cmp(&rank(a)).unwrap_or(Ordering::Equal));
    tips.truncate(MAX_TIPS);
    tips
}
