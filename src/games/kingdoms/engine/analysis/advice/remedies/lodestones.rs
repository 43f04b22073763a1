//! More lodestones: how many, by whom and where.

use crate::games::kingdoms::engine::analysis::advice::change::{Change, Position, Proposal, gaps};
use crate::games::kingdoms::engine::analysis::advice::ranker::Ranker;
use crate::games::kingdoms::engine::build::{Build, Builder, Player, Step, Task};
use crate::games::kingdoms::engine::units::UnitId;

/// The most lodestones that one change adds.
const MAX_EXTRA: usize = 8;
/// Sites are scarce, so each further lodestone has to improve the plan by this factor.
const WORTH_A_SITE: f64 = 1.04;

/// Some more lodestones, at one place in one builder's list.
#[derive(Clone, Copy)]
struct Extra {
    unit: UnitId,
    count: usize,
    by: Builder,
    gap: (usize, Position),
}

impl Extra {
    fn proposal(self, player: Player, build: &Build) -> Proposal {
        let Self { unit, count, by, gap: (at, place) } = self;
        let mut build = build.clone();
        for _ in 0..count {
            let job = build.new_job(player, unit, player.setup.site);
            build.steps.insert(at, Step::new(by, Task::Make(job)));
        }
        (Change::Lodestones { unit, count, by, place }, build)
    }
}

/// How many sites advice may use: as many as were given, or else a few more than the build uses.
pub fn site_limit(player: Player, build: &Build) -> usize {
    player.setup.skirmish.sites.unwrap_or(build.sites_used() + MAX_EXTRA)
}

/// Proposes more lodestones. Instead of trying every count at every place, it finds the best count
/// at the start of the build, then the best place for that many, and then the best count there.
pub fn several(ranker: &mut Ranker) -> Option<Proposal> {
    let gap = *gaps(&ranker.plan.build, Builder::MONARCH).first()?;
    let unit = ranker.player.side().lodestone?;
    let at_start = best_count(ranker, Extra { unit, count: 1, by: Builder::MONARCH, gap })?;
    let placed = best_place(ranker, at_start.count)?;
    Some(best_count(ranker, placed)?.proposal(ranker.player, &ranker.plan.build))
}

fn best_count(ranker: &mut Ranker, extra: Extra) -> Option<Extra> {
    let (player, build) = (ranker.player, &ranker.plan.build);
    let free = site_limit(player, build).saturating_sub(build.sites_used());
    ranker.best_by((1..=free.min(MAX_EXTRA)).map(|count| Extra { count, ..extra }), merit)
}

fn best_place(ranker: &mut Ranker, count: usize) -> Option<Extra> {
    let (player, build, unit) =
        (ranker.player, &ranker.plan.build, ranker.player.side().lodestone?);
    let makers = build.builders(player).filter(|&(_, maker)| player.unit(maker).makes(unit));
    let places =
        |(by, _)| gaps(build, by).into_iter().map(move |gap| Extra { unit, count, by, gap });
    ranker.best_by(makers.flat_map(places), merit)
}

fn merit(extra: &Extra, ranker: &mut Ranker) -> Option<f64> {
    let (_, build) = extra.proposal(ranker.player, &ranker.plan.build);
    let price: f64 = std::iter::repeat_n(WORTH_A_SITE, extra.count).product();
    Some(ranker.merit(&build)? / price)
}
