//! Rewrites a found build as a player would write it, wherever that loses nothing.

use std::ops::ControlFlow::Continue;

use super::front::Worth;
use super::goal::Goal;
use super::large::SMALL;
use super::timed::{Timed, can_be_typed};
use crate::games::kingdoms::engine::analysis::Plan;
use crate::games::kingdoms::engine::build::{Build, Builder, Job, Player, Repeat, Step, Task};
use crate::games::kingdoms::engine::economy::{Estimator, Supply, finish_by, simulate};
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::options::Deadline;
use crate::games::kingdoms::engine::units::UnitId;
use crate::phrase::Language;

/// The budget steps that simulating may take while a build's steps are dropped and sorted.
const BUDGET: u64 = 60_000_000;
/// A build that takes this many times as long is nearly as good.
pub const NEARLY: f64 = 1.02;
/// The most idle builders that a build keeps freely. Each further one is dropped if the build is
/// [`NEARLY`] as good without it.
const MAX_IDLE: usize = 2;
/// A large build whose text is longer than this gets shared queues, if it is [`NEARLY`] as good
/// with them.
const LONG_CHARS: usize = 400;
/// How many builders are tried one by one, to see whether they can go on nonstop after their
/// counted troops.
const MAX_TRIED_SINGLY: usize = 8;

/// The simplest form of `build` that still ends by `limit`, in the order of time.
pub fn counted(player: Player, goal: &Goal, build: Build, limit: Tick) -> Build {
    // A large build with shared queues has been simplified already.
    if build.steps.len() > SMALL && build.steps.iter().any(Step::is_shared) {
        return build;
    }
    let tidy = tidy(player, goal, build, limit);
    let ordered = in_order_of_time(player, &tidy).filter(|build| can_be_typed(player, build));
    let mut best = ordered.unwrap_or(tidy);
    let length = |build: &Build| build.print(player, Language::English).len();
    for crew in crews(player, &best) {
        let shared = with_crew(player, &best, crew, |_| true, |troops| troops);
        for trial in [sorted(player, &shared, None), shared] {
            if length(&trial) < length(&best) && Timed::new(player, trial.clone(), limit).is_some()
            {
                best = trial;
            }
        }
    }
    best
}

/// Rewrites the opening for an endless goal as the simplest build that goes on nonstop and is worth
/// as much. If there is none, the result is worth less or does not go on. Returns `None` if no form
/// is short enough to type.
pub fn endless(
    player: Player,
    goal: &Goal,
    (worth, build): &(Worth, Build),
    deadline: Deadline,
) -> Option<(Worth, Build)> {
    let goal = &Goal { income: worth.income, ..goal.clone() };
    let counted = counted(player, goal, build.clone(), deadline.tick());
    let is_in_mix = |unit| goal.mix.contains(&unit);
    let round = |crew: UnitId| {
        let round = (0..goal.mix.len()).filter(move |&at| player.unit(crew).makes(goal.mix[at]));
        round.map(|at| Step { repeat: Repeat::Nonstop, ..goal.open_step(at) })
    };
    let (mut nonstop, mut rounds, mut members) = (counted.clone(), Vec::new(), Vec::new());
    for crew in crews(player, &counted).into_iter().filter(|&crew| round(crew).next().is_some()) {
        let instead =
            |troops: Vec<Step>| if troops.is_empty() { troops } else { round(crew).collect() };
        nonstop = with_crew(player, &nonstop, crew, is_in_mix, instead);
        let first = members.len();
        members.extend(counted.builders(player).filter(|&(_, unit)| unit == crew));
        rounds.extend(round(crew).map(|step| Step {
            by: members[first].0,
            crew: Some(crew),
            ..step
        }));
    }
    let worth_of = |mut build: Build| {
        let player = player.with_at(Some(deadline));
        let unreached = build.unreached(player);
        unreached.iter().all(|&at| build.steps[at].job().is_none()).then_some(())?;
        build.steps = (0..)
            .zip(build.steps)
            .filter(|(at, _)| !unreached.contains(at))
            .map(|(_, step)| step)
            .collect();
        let is_legal = build.deadlock().is_none() && build.is_within_limits(player);
        (is_legal && can_be_typed(player, &build)).then_some(())?;
        let state = Plan::new(player, build.clone()).ok()?.state(player);
        Some((
            Worth { troops: goal.troops(|unit| state.count(unit))?, income: state.income },
            build,
        ))
    };
    let continued = |build: &Build, more: &[Step]| {
        worth_of(Build { steps: [&build.steps, more].concat() })
            .filter(|(own, _)| own.covers(*worth))
    };
    // A troop that is begun too late to count takes mana from those that do, and keeps a helper
    // from moving on. So a builder goes on only if that costs no troop.
    let some_go_on = || {
        let mut best: Option<(Worth, Build)> = None;
        for &(by, unit) in members.iter().rev().take(MAX_TRIED_SINGLY) {
            let own = Vec::from_iter(round(unit).map(|step| Step { by, crew: None, ..step }));
            best = continued(best.as_ref().map_or(&counted, |(_, build)| build), &own).or(best);
        }
        best
    };
    // No build can go on nonstop with a unit of which a player may have only a limited number.
    let none_goes_on = || can_be_typed(player, &counted).then(|| (*worth, counted.clone()));
    // The forms are tried from the simplest on: only nonstop troops, then counted troops after
    // which all their makers go on, then counted troops after which only some do.
    (continued(&nonstop, &[]).or_else(|| continued(&counted, &rounds)).or_else(some_go_on))
        .or_else(|| worth_of(nonstop))
        .or_else(none_goes_on)
}

/// Makes `build` easier to play where that costs little time. It drops surplus idle builders, which
/// only add to the income, and turns long lists of troops into shared queues.
pub fn playable(player: Player, goal: &Goal, build: Build) -> Option<Build> {
    let mut estimator = Estimator::new(player);
    let idle = |build: &Build| {
        let is_idle =
            |job: Job| job.becomes.is_some_and(|builder| !build.has_orders(builder, job.unit));
        Vec::from_iter(
            (0..build.steps.len()).filter(|&at| build.steps[at].job().is_some_and(is_idle)),
        )
    };
    let is_long = |build: &Build| {
        build.steps.len() > SMALL && build.print(player, Language::English).len() > LONG_CHARS
    };
    // Useless steps are dropped first, since a builder that has one would not look idle.
    let lean = lean(player, goal, build.clone());
    if idle(&lean).len() <= MAX_IDLE && !is_long(&lean) {
        return Some(build);
    }
    let mut build = lean;
    for at in idle(&build).into_iter().skip(MAX_IDLE).rev() {
        let bar = estimator.finish(&build)? * NEARLY;
        let trial = without(player, goal, &build, at)
            .filter(|trial| estimator.finish(trial).is_some_and(|finish| finish <= bar));
        build = trial.unwrap_or(build);
    }
    if is_long(&build) && !build.steps.iter().any(Step::is_shared) {
        let bar = estimator.finish(&build)? * NEARLY;
        let mut is_near =
            |trial: &Build| estimator.finish(trial).is_some_and(|finish| finish <= bar);
        build.steps.sort_by_key(|step| step.by);
        for crew in crews(player, &build) {
            let shared =
                sorted(player, &with_crew(player, &build, crew, |_| true, |troops| troops), None);
            if shared.deadlock().is_none() && (!can_be_typed(player, &build) || is_near(&shared)) {
                build = shared;
            }
        }
    }
    Some(build)
}

/// Drops steps and groups equal jobs, as long as the build still ends by `limit`.
fn tidy(player: Player, goal: &Goal, mut build: Build, limit: Tick) -> Build {
    let is_in_time = |player: Player, trial: &Build| {
        trial.deadlock().is_none() && finish_by(player, trial, limit).is_some()
    };
    build.steps.sort_by_key(|step| step.by);
    // A long build can afford few runs of the simulator, so the estimate goes first.
    let simpler = lean(player, goal, build.clone());
    let build = if is_in_time(player, &simpler) { simpler } else { build };
    let budget = player.budget.part(BUDGET);
    simplified(player, goal, build, |trial| {
        !budget.is_spent() && is_in_time(player.within(&budget), trial)
    })
}

/// Simplifies `build` as far as that loses no time by the estimate.
fn lean(player: Player, goal: &Goal, build: Build) -> Build {
    let mut estimator = Estimator::new(player);
    let bar = estimator.finish(&build).map(|finish| finish + 1e-3);
    simplified(player, goal, build, |trial| {
        estimator.finish(trial).is_some_and(|finish| Some(finish) <= bar)
    })
}

/// Tries to drop each step and then to sort each builder's troops. A change is kept if `allows`
/// accepts the resulting build.
fn simplified(
    player: Player,
    goal: &Goal,
    mut build: Build,
    mut allows: impl FnMut(&Build) -> bool,
) -> Build {
    let mut adopt = |build: &mut Build, trial: Option<Build>| {
        if let Some(trial) = trial.filter(|trial| trial != build && allows(trial)) {
            *build = trial;
        }
    };
    // Helping is dropped first, because a builder can be dropped only once nobody helps it.
    for is_job in [false, true] {
        for at in (0..build.steps.len()).rev() {
            if build.steps[at].job().is_some() == is_job {
                let trial = without(player, goal, &build, at);
                adopt(&mut build, trial);
            }
        }
    }
    for builder in (0..build.builder_slots()).map(Builder) {
        let trial = sorted(player, &build, Some(builder));
        adopt(&mut build, Some(trial));
    }
    build
}

/// Sorts the steps by the time at which they start. A builder's run of troops or of equal units
/// stays together, at the time of its first step. `build` must hold one builder's list after
/// another.
fn in_order_of_time(player: Player, build: &Build) -> Option<Build> {
    let run = simulate(player, build, Supply::Limited, |_| Continue(())).ok()?;
    let start = |at: usize| {
        let worked = run.spans.iter().find(|span| span.step == at).map(|span| span.start);
        // A help step that never does any work is placed where both builders exist.
        let making = |whom| {
            run.spans.iter().find(|span| span.job.is_some_and(|job| job.becomes == Some(whom)))
        };
        let made = |builder| making(builder).map_or(Tick::ZERO, |span| span.finish);
        match build.steps[at] {
            Step { by, task: Task::Help(whom), .. } => worked.unwrap_or(made(by).max(made(whom))),
            _ => worked.unwrap_or_default(),
        }
    };
    let is_like = |a: &Step, b: &Step| {
        let units = a.job().zip(b.job()).map(|(a, b)| (a.unit, b.unit));
        let are_troops = troop(player, a).is_some() && troop(player, b).is_some();
        a.by == b.by && (are_troops || units.is_some_and(|(a, b)| a == b))
    };
    let mut runs: Vec<(Tick, &[Step])> = Vec::new();
    let mut at = 0;
    for steps in build.steps.chunk_by(is_like) {
        let earlier = runs.last().filter(|(_, earlier)| earlier[0].by == steps[0].by);
        runs.push((start(at).max(earlier.map_or(Tick::ZERO, |&(tick, _)| tick)), steps));
        at += steps.len();
    }
    runs.sort_by_key(|&(start, _)| start);
    Some(Build { steps: runs.into_iter().flat_map(|(_, steps)| steps.iter().copied()).collect() })
}

/// The types of the builders that make troops.
fn crews(player: Player, build: &Build) -> Vec<UnitId> {
    let units = build.builder_units(player);
    let makers = build.steps.iter().filter(|step| troop(player, step).is_some());
    let mut crews = Vec::from_iter(makers.map(|step| units[step.by.0]));
    crews.sort();
    crews.dedup();
    crews
}

/// Takes the `chosen` troops off the end of the list of each builder of the type `crew`. `instead`
/// turns those steps into new ones, which all these builders share.
fn with_crew(
    player: Player,
    build: &Build,
    crew: UnitId,
    chosen: impl Fn(UnitId) -> bool,
    instead: impl FnOnce(Vec<Step>) -> Vec<Step>,
) -> Build {
    let members = build.builders(player).filter(|&(_, unit)| unit == crew);
    let members = Vec::from_iter(members.map(|(builder, _)| builder));
    let tail = |&member: &Builder| {
        let troops =
            build.list(member).rev().map_while(|at| Some((at, troop(player, &build.steps[at])?)));
        troops.filter(|&(_, unit)| chosen(unit)).map(|(at, _)| at)
    };
    let taken = Vec::from_iter(members.iter().flat_map(tail));
    let (mut troops, mut steps) = (Vec::new(), Vec::new());
    let mut place = 0;
    for (at, &step) in build.steps.iter().enumerate() {
        let is_taken = taken.contains(&at);
        let makes_member = step.job().is_some_and(|job| job.unit == crew);
        if !is_taken {
            steps.push(step);
        }
        let comes_first = !is_taken && (makes_member || members.contains(&step.by));
        if comes_first || is_taken && troops.is_empty() {
            place = steps.len();
        }
        troops.extend(is_taken.then_some(step));
    }
    let for_crew = |step| Some(Step { by: *members.first()?, crew: Some(crew), ..step });
    steps.splice(place..place, instead(troops).into_iter().filter_map(for_crew));
    Build { steps }
}

/// Returns `build` without the step at `at`, if the goal and the other steps can do without it.
fn without(player: Player, goal: &Goal, build: &Build, at: usize) -> Option<Build> {
    if let Some(job) = build.steps[at].job() {
        let is_needed =
            |made| build.steps.iter().any(|step| step.by == made || step.task == Task::Help(made));
        (goal.can_spare(build, job.unit) && !job.becomes.is_some_and(is_needed)).then_some(())?;
    }
    let mut build = build.clone();
    build.steps.remove(at);
    goal.has_income(player, &build).then_some(build)
}

/// Sorts each run of consecutive troops by kind, for the builder `only` or else for all builders.
pub fn sorted(player: Player, build: &Build, only: Option<Builder>) -> Build {
    let mut build = build.clone();
    let is_run = |a: &Step, b: &Step| {
        (a.by, a.crew) == (b.by, b.crew) && troop(player, a).is_some() && troop(player, b).is_some()
    };
    for run in build.steps.chunk_by_mut(is_run) {
        if only.is_none_or(|only| only == run[0].by) {
            run.sort_by_key(|step| troop(player, step));
        }
    }
    build
}

/// The unit that a step makes, unless it is a builder or needs a site.
fn troop(player: Player, step: &Step) -> Option<UnitId> {
    let job = step.job().filter(|job| job.site.is_none())?;
    (!player.unit(job.unit).is_builder()).then_some(job.unit)
}
