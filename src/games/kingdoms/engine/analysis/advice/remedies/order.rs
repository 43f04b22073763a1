//! Changes that get the same jobs done sooner: moving a step, or helping once a builder is done.

use crate::games::kingdoms::engine::analysis::advice::change::{
    Change, Position, Proposal, gaps, inserted,
};
use crate::games::kingdoms::engine::analysis::advice::ranker::Ranker;
use crate::games::kingdoms::engine::build::{Build, Builder, Step, Task};

pub fn reorder(ranker: &mut Ranker) -> Option<Proposal> {
    let build = &ranker.plan.build;
    ranker.best(build.builders(ranker.player).flat_map(|(by, _)| moves(build, by)))
}

/// Every way to move a run of equal jobs, or one job of the run, to another gap in the builder's
/// list. No job moves past a wait or a help, which the player placed on purpose.
fn moves(build: &Build, by: Builder) -> impl Iterator<Item = Proposal> {
    let gaps = gaps(build, by);
    (0..gaps.len() - 1).flat_map(move |nth| {
        let from = gaps[nth].0;
        let step = build.steps[from];
        let is_job = |gap: &usize| build.steps[gaps[*gap].0].job().is_some();
        let earlier = (0..nth).rev().take_while(is_job);
        let after = |passed: usize| {
            let end = gaps[passed + 1].0;
            let last = build.list(by).take_while(|&at| at < end).last().unwrap_or(from);
            (end, Position::After(build.steps[last].task))
        };
        let later = (nth + 1..gaps.len() - 1).take_while(is_job).map(after);
        let targets: Vec<_> = earlier.map(|gap| gaps[gap]).chain(later).collect();
        let run = build.steps[from..].iter().take_while(|&&other| other == step).count();
        let counts = [run].into_iter().chain((run > 1).then_some(1));
        let movable = step.job().filter(|_| !step.is_endless());
        let moves =
            targets.into_iter().flat_map(move |to| counts.clone().map(move |count| (to, count)));
        moves.map_while(move |((to, place), count)| {
            let unit = movable?.unit;
            let mut moved = inserted(build, to, step, count);
            let old = if to <= from { from + count } else { from };
            moved.steps.drain(old..old + count);
            Some((Change::Move { unit, count, by, place }, moved))
        })
    })
}

/// Proposes that a walking builder with nothing left to do helps another builder.
pub fn help(ranker: &mut Ranker) -> Option<Proposal> {
    let (player, plan) = (ranker.player, ranker.plan);
    let build = &plan.build;
    let is_busy = |by| plan.run.unfinished.iter().any(|span| span.by == by);
    let free =
        build.builders(player).filter(|&(by, unit)| player.unit(unit).walks() && !is_busy(by));
    let with_orders: Vec<_> =
        build.builders(player).filter(|&(builder, unit)| build.has_orders(builder, unit)).collect();
    let since = |by| {
        let mut spans = plan.run.spans.iter();
        let last = spans
            .rfind(|span| span.by == by || span.job.is_some_and(|job| job.becomes == Some(by)));
        Some((by, last?.finish))
    };
    ranker.best(free.filter_map(|(by, _)| since(by)).flat_map(|(by, since)| {
        with_orders.iter().filter(move |&&(whom, _)| whom != by).map(move |&(whom, _)| {
            let step = Step::new(by, Task::Help(whom));
            (Change::Help { by, whom, since }, inserted(build, build.steps.len(), step, 1))
        })
    }))
}
