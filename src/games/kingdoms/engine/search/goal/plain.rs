//! The plain way to a goal: the shortest chain of prerequisites, then the units as typed.

use crate::games::kingdoms::engine::build::{
    Build, Builder, Mistake, MistakeKind, Player, Step, Task,
};
use crate::games::kingdoms::engine::figures::Sites;
use crate::games::kingdoms::engine::units::UnitId;
use crate::phrase::Span;

pub fn plain(player: Player, wanted: &[(UnitId, Span)], sites: &Sites) -> Result<Build, Mistake> {
    let mut order: Vec<_> = wanted.iter().map(|&(unit, _)| unit).collect();
    let mut at_hand = vec![player.monarch()];
    let mut prerequisites = 0;
    // Builders come first, because one that is wanted anyway may shorten another unit's chain.
    let (builders, others): (Vec<_>, Vec<_>) =
        wanted.iter().partition(|&&(unit, _)| player.unit(unit).is_builder());
    for &(unit, span) in builders.into_iter().chain(others) {
        let chain = player
            .roster
            .chain_to(unit, &at_hand)
            .ok_or(Mistake::new(MistakeKind::NoMaker(unit), span))?;
        for &link in &chain {
            if !order.contains(&link) {
                order.insert(prerequisites, link);
                prerequisites += 1;
            }
        }
        at_hand.extend(chain);
        if player.unit(unit).is_builder() && !at_hand.contains(&unit) {
            at_hand.push(unit);
        }
    }

    let mut build = Build::default();
    let mut ratings = sites.ratings().iter().copied();
    for unit in order {
        let site =
            player.unit(unit).needs_site.then(|| ratings.next()).flatten().unwrap_or_default();
        let task = Task::Make(build.new_job(player, unit, site));
        build.steps.push(Step::new(Builder::MONARCH, task));
    }
    // Each job goes to the earliest type of builder that can make it. That builder cannot itself
    // depend on the job, so the build has no deadlock.
    for at in 0..build.steps.len() {
        let makes = |&&kind: &&UnitId| {
            build.steps[at].job().is_some_and(|job| player.unit(kind).makes(job.unit))
        };
        let kind = at_hand.iter().find(makes);
        let maker = build.builders(player).find(|(_, unit)| Some(unit) == kind);
        if let Some((builder, _)) = maker {
            build.steps[at].by = builder;
        }
    }
    Ok(build)
}
