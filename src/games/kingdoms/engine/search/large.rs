//! A short build for a large goal: lodestones, a crew of each builder, and shared queues.
//!
//! Annealing moves one job at a time, which is too slow to find this, and what it finds may be too
//! long to type.

use super::annealing::climb;
use super::goal::{Goal, Order, Template};
use crate::games::kingdoms::engine::build::{Build, Player};
use crate::games::kingdoms::engine::economy::Estimator;
use crate::games::kingdoms::engine::figures::tally;

/// A goal with more jobs than this counts as large.
pub const SMALL: usize = 40;
/// The size of a crew that the climb starts from.
const FEW: usize = 4;
/// The budget steps that the climb may take.
const STEPS: u64 = 350_000_000;
/// The amounts by which the climb changes a count.
const STRIDES: [usize; 3] = [1, 4, 12];

/// Finds the counts of lodestones and builders by hill climbing. Returns `None` if the goal is
/// small, if the side has no lodestone, or if no such build works.
pub fn plain_build(player: Player, goal: &Goal) -> Option<Build> {
    let jobs = tally(goal.core.jobs().map(|job| (job.unit, 1)));
    let lodestone = player.side().lodestone.filter(|_| goal.core.steps.len() > SMALL)?;
    let (mut builders, others): (Vec<_>, Vec<_>) =
        jobs.into_iter().partition(|&(unit, _)| player.unit(unit).is_builder());
    // If none of the goal's builders can make lodestones, let the climb add a type that can.
    if !builders.iter().any(|&(builder, _)| player.unit(builder).makes(lodestone)) {
        let mut menus = builders
            .iter()
            .map(|&(builder, _)| builder)
            .chain([player.monarch()])
            .flat_map(|builder| &player.unit(builder).menu);
        let crew = menus.find(|&&unit| player.unit(unit).makes(lodestone)).copied();
        builders.extend(crew.map(|unit| (unit, 0)));
    }
    // If the goal wants many builders of one type, they may be able to make another type that in
    // turn makes more of them.
    let crowd =
        builders.iter().copied().max_by_key(|&(_, count)| count).filter(|&(_, count)| count > FEW);
    let breeder = crowd.and_then(|(crowd, _)| {
        player.unit(crowd).menu.iter().copied().find(|&unit| player.unit(unit).makes(crowd))
    });
    builders.extend(
        breeder
            .filter(|&unit| builders.iter().all(|&(listed, _)| listed != unit))
            .map(|unit| (unit, 0)),
    );

    let (budget, free) = (player.budget.part(STEPS), goal.free_sites(&goal.core).len());
    let mut estimator = Estimator::new(player.within(&budget));
    let mut worth = |template: &Template| {
        let build = template
            .build(player.within(&budget), &goal.sites)
            .filter(|build| goal.has_income(player, build))?;
        estimator.finish(&build).map(|finish| -finish - build.steps.len() as f64)
    };
    // The monarch makes `before` lodestones ahead of the builders and `after` behind them. The
    // first crew that can make lodestones makes `shared` more.
    let start = |[before, after, mut shared]: [usize; 3], crew: usize| {
        let mut orders = vec![Order::new(lodestone, before)];
        for &(builder, needed) in &builders {
            orders.push(Order::new(
                builder,
                if player.unit(builder).limit.is_some() { needed } else { crew },
            ));
            if player.unit(builder).makes(lodestone) {
                orders.push(Order {
                    maker: Some(builder),
                    ..Order::new(lodestone, std::mem::take(&mut shared))
                });
            }
        }
        orders.push(Order::new(lodestone, after));
        Template { orders, required: [&builders[..], &others].concat(), ..Template::default() }
    };
    let starts = [start([0, 0, free], FEW), start([free.min(4), free.saturating_sub(4), 0], 1)];
    let ends = starts
        .into_iter()
        .filter_map(|start| climb(start, |template| template.neighbours(&STRIDES), &mut worth));
    let (_, best) = ends.max_by(|(a, _), (b, _)| a.total_cmp(b))?;
    best.build(player, &goal.sites)
}
