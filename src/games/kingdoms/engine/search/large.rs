//! A short build for a large goal: lodestones, a crew of each builder, and shared queues.
//!
//! Annealing moves one job at a time, which is too slow to find this, and what it finds may be too
//! long to type.

use super::annealing::climb;
use super::goal::{Goal, Order, Template};
use crate::games::kingdoms::engine::build::{Build, Player};
use crate::games::kingdoms::engine::economy::Estimator;
use crate::games::kingdoms::engine::figures::tally;

/// A goal of more jobs is large.
pub const SMALL: usize = 40;
/// The size of a crew that the climb starts from.
const FEW: usize = 4;
const STEPS: u64 = 350_000_000;
/// A count is changed by a little or by much.
const STRIDES: [usize; 3] = [1, 4, 12];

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

    let (budget, free) = (player.budget.part(STEPS), goal.free_sites(&goal.core).len());
    let mut estimator = Estimator::new(player.within(&budget));
    let mut worth = |template: &Template| {
        let build = template
            .build(player.within(&budget), &goal.sites)
            .filter(|it| goal.has_income(player, it))?;
        estimator.finish(&build).map(|finish| -finish - build.steps.len() as f64)
    };
    // The lodestones are the monarch's before his builders and after them, and the first crew's that can build them.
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
        .filter_map(|start| climb(start, |it| it.neighbours(&STRIDES), &mut worth));
    let (_, best) = ends.max_by(|a, b| a.0.total_cmp(&b.0))?;
    best.build(player, &goal.sites)
}
