//! More lodestones: how many, by whom and where.

use super::change::{Change, Place, Proposal, gaps};
use super::judge::Judge;
use crate::games::kingdoms::engine::{Build, Builder, Game, Step, Task, UnitId};

const MOST: usize = 8;
/// Sites are scarce, so each lodestone has to make the plan this much better.
const WORTH_A_SITE: f64 = 1.04;

#[derive(Clone, Copy)]
struct Extra {
    unit: UnitId,
    count: usize,
    by: Builder,
    gap: (usize, Place),
}

impl Extra {
    fn proposal(self, game: Game, build: &Build) -> Proposal {
        let Self { unit, count, by, gap: (at, place) } = self;
        let mut build = build.clone();
        for _ in 0..count {
            let job = build.new_job(game, unit, game.setup.site);
            build.steps.insert(at, Step::new(by, Task::Make(job)));
        }
        (Change::Lodestones { unit, count, by, place }, build)
    }
}

pub fn one(judge: &mut Judge) -> Option<Proposal> {
    Some(best_place(judge, 1)?.proposal(judge.game, &judge.plan.build))
}

/// The best count at the start, the best place for that many, then the best count there.
pub fn several(judge: &mut Judge) -> Option<Proposal> {
    let gap = *gaps(&judge.plan.build, Builder::MONARCH).first()?;
    let unit = judge.game.side().lodestone?;
    let at_start = best_count(judge, Extra { unit, count: 1, by: Builder::MONARCH, gap })?;
    let placed = best_place(judge, at_start.count)?;
    Some(best_count(judge, placed)?.proposal(judge.game, &judge.plan.build))
}

fn best_count(judge: &mut Judge, extra: Extra) -> Option<Extra> {
    judge.best_by((1..=MOST).map(|count| Extra { count, ..extra }), merit)
}

fn best_place(judge: &mut Judge, count: usize) -> Option<Extra> {
    let (game, build, unit) = (judge.game, &judge.plan.build, judge.game.side().lodestone?);
    let makers = build.builders(game).filter(|&(_, maker)| game.unit(maker).makes(unit));
    let places =
        |(by, _)| gaps(build, by).into_iter().map(move |gap| Extra { unit, count, by, gap });
    judge.best_by(makers.flat_map(places), merit)
}

fn merit(extra: &Extra, judge: &mut Judge) -> Option<f64> {
    let (_, build) = extra.proposal(judge.game, &judge.plan.build);
    let price: f64 = std::iter::repeat_n(WORTH_A_SITE, extra.count).product();
    Some(judge.merit(&build)? / price)
}
