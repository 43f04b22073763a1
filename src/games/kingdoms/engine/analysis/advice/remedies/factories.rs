//! More work from factories: a shared queue, another factory, or never stopping.

use crate::games::kingdoms::engine::analysis::advice::change::{Change, Proposal, gaps, inserted};
use crate::games::kingdoms::engine::analysis::advice::ranker::Ranker;
use crate::games::kingdoms::engine::analysis::plan::Plan;
use crate::games::kingdoms::engine::build::{Build, Builder, Player, Repeat, Step, Task};
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::units::UnitId;

/// A factory counts as idle only if it is done more than this long before the time asked about.
const LONG_IDLE: Tick = Tick(15 * Tick::SECOND.0);

/// All the builders of one type, in the order typed.
struct Crew {
    unit: UnitId,
    members: Vec<Builder>,
}

impl Crew {
    /// The build's crews, without the monarch.
    fn all(player: Player, build: &Build) -> Vec<Self> {
        let mut crews: Vec<Self> = Vec::new();
        for (builder, unit) in build.builders(player).skip(1) {
            match crews.iter_mut().find(|crew| crew.unit == unit) {
                Some(crew) => crew.members.push(builder),
                None => crews.push(Self { unit, members: vec![builder] }),
            }
        }
        crews
    }

    fn steps(&self, build: &Build) -> impl DoubleEndedIterator<Item = Step> {
        build.steps.iter().copied().filter(|step| self.members.contains(&step.by))
    }

    fn troops(&self, player: Player, build: &Build) -> impl DoubleEndedIterator<Item = UnitId> {
        let units = self.steps(build).filter_map(|step| Some(step.job()?.unit));
        units.filter(move |&unit| player.unit(unit).is_troop() && !player.unit(unit).is_unique())
    }

    /// A job that makes a builder is never shared, since other steps may depend on who makes it.
    fn can_share(step: &Step) -> bool {
        step.crew.is_none() && step.job().is_some_and(|job| job.becomes.is_none())
    }

    fn share(&self, mut build: Build) -> Build {
        for step in &mut build.steps {
            if self.members.contains(&step.by) && Self::can_share(step) {
                (step.by, step.crew) = (self.members[0], Some(self.unit));
            }
        }
        build
    }

    /// The first member that has no steps.
    fn spare(&self, build: &Build) -> Option<Builder> {
        self.members.iter().copied().find(|&member| !build.has_orders(member, self.unit))
    }
}

/// Proposes a shared queue for every crew that has a spare builder. If none has one, it proposes
/// that for the one crew that gains most.
pub fn share(ranker: &mut Ranker) -> Option<Proposal> {
    let build = &ranker.plan.build;
    let mut crews = Crew::all(ranker.player, build);
    crews.retain(|crew| {
        crew.members.len() > 1 && crew.steps(build).any(|step| Crew::can_share(&step))
    });
    let change = |crew: &Crew| Change::Share { crew: crew.unit, spare: crew.spare(build) };
    let with_spare: Vec<_> = crews.iter().filter(|crew| crew.spare(build).is_some()).collect();
    let Some(first) = with_spare.first() else {
        return ranker.best(crews.iter().map(|crew| (change(crew), crew.share(build.clone()))));
    };
    Some((change(first), with_spare.iter().fold(build.clone(), |build, crew| crew.share(build))))
}

/// Proposes one more factory of a type that trains troops, made by any builder that can.
pub fn another(ranker: &mut Ranker) -> Option<Proposal> {
    let (player, build) = (ranker.player, &ranker.plan.build);
    let mut crews = Crew::all(player, build);
    crews.retain(|crew| crew.troops(player, build).next().is_some() && crew.spare(build).is_none());
    ranker.best(crews.iter().flat_map(|crew| {
        let (unit, shared) = (crew.unit, crew.share(build.clone()));
        let task = Task::Make(build.new_job(player, unit, player.setup.site));
        let makers =
            build.builders(player).filter(move |&(_, maker)| player.unit(maker).makes(unit));
        // The places are tried from the end, so that in a tie the new factory comes after the
        // first.
        let places = |(by, _)| gaps(build, by).into_iter().rev().map(move |gap| (by, gap));
        makers.flat_map(places).map(move |(by, (at, place))| {
            (Change::Factory { unit, by, place }, inserted(&shared, at, Step::new(by, task), 1))
        })
    }))
}

/// Proposes that each type of factory that is idle long before the time asked about repeats its
/// last troop. A factory that was given no troop trains its quickest.
pub fn nonstop(player: Player, plan: &Plan) -> Option<Proposal> {
    plan.setup.skirmish.at?;
    let (mut build, mut since) = (plan.build.clone(), Tick::ZERO);
    let (mut factories, mut troops) = (Vec::new(), Vec::new());
    for crew in Crew::all(player, &plan.build) {
        let quickest = || {
            let factory = Some(player.unit(crew.unit)).filter(|unit| !unit.walks())?;
            let menu = factory.menu.iter().copied().filter(|&unit| player.unit(unit).is_troop());
            menu.min_by(|&a, &b| player.unit(a).time.total_cmp(&player.unit(b).time))
        };
        let troop = crew.troops(player, &plan.build).next_back().or_else(quickest);
        let Some((troop, idle)) = troop.zip(idle_since(plan, &crew)) else { continue };
        let task = Task::Make(build.new_job(player, troop, player.setup.site));
        let (by, repeat) = (crew.members[0], Repeat::Nonstop);
        build.steps.push(Step { by, task, crew: Some(crew.unit), repeat });
        factories.push(crew.unit);
        troops.push(troop);
        since = since.max(idle);
    }
    (!factories.is_empty()).then_some((Change::Nonstop { factories, troops, since }, build))
}

/// The tick from which the whole crew has nothing to do, if that is long before the run's end.
fn idle_since(plan: &Plan, crew: &Crew) -> Option<Tick> {
    let is_member = |builder| crew.members.contains(&builder);
    let is_busy = plan.run.unfinished.iter().any(|span| is_member(span.by))
        || crew.steps(&plan.build).any(|step| step.repeat == Repeat::Nonstop);
    let last = plan.run.spans.iter().rfind(|span| {
        is_member(span.by) || span.job.and_then(|job| job.becomes).is_some_and(is_member)
    })?;
    (!is_busy && plan.run.end.tick.since(last.finish) > LONG_IDLE).then_some(last.finish)
}
