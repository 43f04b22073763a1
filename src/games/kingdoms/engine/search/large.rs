//! A short build for a large goal: lodestones, a crew of each builder, and shared queues.
//!
//! Annealing moves one job at a time, which is too slow to find this, and what it finds may be too
//! long to type.

use super::annealing::climb;
use super::goal::{Draft, Goal};
use crate::games::kingdoms::engine::build::{Build, Player};
use crate::games::kingdoms::engine::economy::Estimator;
use crate::games::kingdoms::engine::figures::tally;
use crate::games::kingdoms::engine::units::UnitId;

/// A goal of more jobs is large.
pub const SMALL: usize = 40;
/// The size of a crew that the climb starts from.
const FEW: usize = 4;
const STEPS: u64 = 350_000_000;
/// The counts begin with the lodestones of the monarch before his builders and after them, and
/// those of the crew. One for each type of builder follows.
const LODESTONES: usize = 3;

pub fn plain_build(player: Player, goal: &Goal) -> Option<Build> {
    let jobs = tally(goal.core.jobs().map(|it| (it.unit, 1)));
    let lodestone = player.side().lodestone.filter(|_| goal.core.steps.len() > SMALL)?;
    let (mut builders, others): (Vec<_>, Vec<_>) =
        jobs.into_iter().partition(|it| player.unit(it.0).is_builder());
    // A crew that can build the lodestones, should the goal need none.
    if !builders.iter().any(|it| player.unit(it.0).makes(lodestone)) {
        let mut menus = builders
            .iter()
            .map(|it| it.0)
            .chain([player.monarch()])
            .flat_map(|it| &player.unit(it).menu);
        let crew = menus.find(|&&it| player.unit(it).makes(lodestone)).copied();
        builders.extend(crew.map(|it| (it, 0)));
    }
    // Where many builders are wanted, one that they make may make more of them.
    let crowd = builders.iter().copied().max_by_key(|it| it.1).filter(|it| it.1 > FEW);
    let breeder = crowd.and_then(|(crowd, _)| {
        player.unit(crowd).menu.iter().copied().find(|&it| player.unit(it).makes(crowd))
    });
    builders.extend(breeder.filter(|it| builders.iter().all(|own| own.0 != *it)).map(|it| (it, 0)));
    let build = |counts: &[usize]| write(player, goal, lodestone, &builders, &others, counts);
    let budget = player.budget.part(STEPS);
    let mut estimator = Estimator::new(player.within(&budget));
    let mut worth = |counts: &Vec<usize>| {
        let build = build(counts)?;
        budget.spend(100 * build.steps.len() as u64);
        estimator.finish(&build).map(|it| -it - build.steps.len() as f64)
    };
    let free = goal.free_sites(&goal.core).len();
    let start = |lodestones: [usize; LODESTONES], crew: usize| {
        lodestones
            .into_iter()
            .chain(builders.iter().map(
                |it| {
                    if player.unit(it.0).limit.is_some() { it.1 } else { crew }
                },
            ))
            .collect()
    };
    let starts = [start([0, 0, free], FEW), start([free.min(4), free.saturating_sub(4), 0], 1)];
    let ends = starts.into_iter().filter_map(|it| climb(it, |it| neighbours(it), &mut worth));
    build(&ends.max_by(|a, b| a.0.total_cmp(&b.0))?.1)
}

fn write(
    player: Player,
    goal: &Goal,
    lodestone: UnitId,
    builders: &[(UnitId, usize)],
    others: &[(UnitId, usize)],
    counts: &[usize],
) -> Option<Build> {
    let (&[before, after, mut shared], crews) = counts.split_first_chunk::<LODESTONES>()?;
    let mut draft = Draft::new(player, &goal.sites);
    draft.add_for(player.monarch(), lodestone, before)?;
    for (&(builder, _), &count) in builders.iter().zip(crews) {
        draft.add_for(draft.maker(builder)?, builder, count)?;
        if count > 0 && player.unit(builder).makes(lodestone) {
            draft.add_for(builder, lodestone, std::mem::take(&mut shared))?;
        }
    }
    draft.add_for(player.monarch(), lodestone, after)?;
    let missing = builders
        .iter()
        .zip(crews)
        .map(|(&(unit, least), &count)| (unit, least.saturating_sub(count)));
    for (unit, count) in missing.chain(others.iter().copied()).filter(|it| it.1 > 0) {
        let makers = draft.at_hand.iter().copied().filter(|&it| player.unit(it).makes(unit));
        draft.add_for(makers.max_by_key(|&it| (draft.build.count(it), it))?, unit, count)?;
    }
    (shared == 0 && draft.build.is_within_limits(player) && goal.has_income(player, &draft.build))
        .then_some(draft.build)
}

/// A count changed by a little or by much, or lodestones handed from one to another.
fn neighbours(counts: &[usize]) -> Vec<Vec<usize>> {
    let mut all = Vec::new();
    for (at, step) in (0..counts.len()).flat_map(|at| [1, 4, 12].map(|step| (at, step))) {
        let mut changed = counts.to_vec();
        changed[at] += step;
        all.push(changed.clone());
        let Some(less) = counts[at].checked_sub(step) else { continue };
        changed[at] = less;
        all.push(changed.clone());
        for other in (0..LODESTONES).filter(|&it| at < LODESTONES && it != at) {
            let mut handed = changed.clone();
            handed[other] += step;
            all.push(handed);
        }
    }
    all
}
