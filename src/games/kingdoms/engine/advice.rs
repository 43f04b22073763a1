//! Small changes that make a plan faster. The estimator proposes; only the simulator's gain counts.

use std::ops::ControlFlow;

use super::search::Estimator;
use super::simulator::{Supply, simulate};
use super::{
    Build, Builder, Game, MAX_JOBS, Plan, Sample, StartingMana, Step, Task, Tick, effort, finish_by,
};

/// Plans beyond these get no advice, so that its 17 or so runs stay near 10 ms.
const MOST_EFFORT: u64 = 75_000;
const MOST_STEPS: usize = 100;
/// The estimator's work for each kind of change.
const BUDGET: u64 = 100_000;
const LEAST_GAIN: Tick = Tick::SECOND;
const MOST_TIPS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Reorder,
    /// It needs a free site.
    Lodestone,
    Help {
        by: Builder,
        whom: Builder,
    },
}

#[derive(Clone, Debug)]
pub struct Tip {
    pub change: Change,
    pub build: Build,
    pub gain: Tick,
}

/// The starting mana that avoids every shortfall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeastMana {
    From(StartingMana),
    Never,
}

#[derive(Clone, Debug, Default)]
pub struct Advice {
    /// The greatest gain first.
    pub tips: Vec<Tip>,
    /// Set when there is a shortfall.
    pub enough: Option<LeastMana>,
}

impl Advice {
    pub fn new(game: Game, plan: &Plan) -> Self {
        let build = &plan.build;
        if !can_improve(plan)
            || build.steps.len() > MOST_STEPS.min(MAX_JOBS - 1)
            || effort(game, build) > MOST_EFFORT
        {
            return Self::default();
        }
        let mut estimator = Estimator::new(game);
        let proposals = [
            reorder(&mut estimator, build).map(|build| (Change::Reorder, build)),
            best(&mut estimator, with_lodestone(game, build)),
            best(&mut estimator, with_help(game, build)),
        ];
        let test = |(change, build): (Change, Build)| {
            let gain = plan.finish.since(finish_by(game, &build, plan.finish)?);
            (gain >= LEAST_GAIN).then_some(Tip { change, build, gain })
        };
        let mut tips: Vec<_> = proposals.into_iter().flatten().filter_map(test).collect();
        tips.sort_by_key(|tip| std::cmp::Reverse(tip.gain));
        tips.truncate(MOST_TIPS);
        Self { tips, enough: (!plan.shortfalls.is_empty()).then(|| enough(game, build)) }
    }
}

/// A shortfall, wasted income or an idle monarch.
fn can_improve(plan: &Plan) -> bool {
    let monarch_done = plan.spans(Builder::MONARCH).map(|span| span.finish).max();
    let is_monarch_idle = plan.finish.since(monarch_done.unwrap_or_default()) >= LEAST_GAIN;
    !plan.shortfalls.is_empty() || plan.run.wasted.0 - plan.run.spilled.0 >= 1.0 || is_monarch_idle
}

fn enough(game: Game, build: &Build) -> LeastMana {
    let suffices = |mana| {
        let mut game = game;
        game.setup.mana = mana;
        let watch = |now: &Sample| {
            if now.speed < 1.0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        simulate(game, build, Supply::Limited, watch).is_some()
    };
    // More than the monarch holds is lost on tick 1.
    let amounts: Vec<_> = (0..=StartingMana::MONARCH.get()).filter_map(StartingMana::new).collect();
    let least = amounts.get(amounts.partition_point(|&mana| !suffices(mana)));
    least.map_or(LeastMana::Never, |&mana| LeastMana::From(mana))
}

/// The candidate with the earliest estimate, of those that the budget reaches.
fn best<T>(
    estimator: &mut Estimator,
    candidates: impl Iterator<Item = (T, Build)>,
) -> Option<(T, Build)> {
    let limit = estimator.work() + BUDGET;
    let rated = candidates.map_while(|candidate| {
        (estimator.work() < limit).then(|| (estimator.finish(&candidate.1), candidate))
    });
    let rated = rated.filter_map(|(finish, candidate)| Some((finish?, candidate)));
    rated.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, candidate)| candidate)
}

/// Moves one job at a time within its builder's list, for as long as that helps.
fn reorder(estimator: &mut Estimator, build: &Build) -> Option<Build> {
    let limit = estimator.work() + BUDGET;
    let (mut best, mut finish) = (build.clone(), estimator.finish(build)?);
    'improve: loop {
        for (from, to) in moves(&best) {
            if estimator.work() >= limit {
                break;
            }
            let mut moved = best.clone();
            let step = moved.steps.remove(from);
            moved.steps.insert(to - usize::from(to > from), step);
            if let Some(sooner) = estimator.finish(&moved).filter(|&sooner| sooner < finish - 1.0) {
                (best, finish) = (moved, sooner);
                continue 'improve;
            }
        }
        return (best != *build).then_some(best);
    }
}

/// Jobs and the gaps to move them to. None passes a wait or a help, which the player placed on purpose.
fn moves(build: &Build) -> Vec<(usize, usize)> {
    let mut moves = Vec::new();
    for builder in (0..build.builder_slots()).map(Builder) {
        let gaps = gaps(build, builder);
        for &from in
            gaps.iter().filter(|&&at| build.steps.get(at).is_some_and(|step| step.by == builder))
        {
            let passes_only_jobs = |to: usize| {
                let passed = &build.steps[from.min(to)..to.max(from + 1)];
                passed.iter().all(|step| step.by != builder || step.job().is_some())
            };
            moves.extend(
                gaps.iter().filter(|&&to| to != from && passes_only_jobs(to)).map(|&to| (from, to)),
            );
        }
    }
    moves
}

/// Where a step can enter a builder's list: before each run of equal steps, or at the end.
fn gaps(build: &Build, builder: Builder) -> Vec<usize> {
    let mut gaps: Vec<_> = build.list(builder).collect();
    let end = gaps.last().map_or(build.steps.len(), |last| last + 1);
    gaps.dedup_by_key(|at| build.steps[*at]);
    gaps.push(end);
    gaps
}

fn inserted(build: &Build, at: usize, step: Step) -> Build {
    let mut build = build.clone();
    build.steps.insert(at, step);
    build
}

fn with_lodestone(game: Game, build: &Build) -> impl Iterator<Item = (Change, Build)> {
    let lodestone = game.lodestone();
    let task = Task::Make(build.new_job(game, lodestone, game.setup.site));
    let makers = build.builders(game).filter(move |&(_, unit)| game.unit(unit).makes(lodestone));
    makers.flat_map(move |(by, _)| {
        gaps(build, by)
            .into_iter()
            .map(move |at| (Change::Lodestone, inserted(build, at, Step::new(by, task))))
    })
}

fn with_help(game: Game, build: &Build) -> impl Iterator<Item = (Change, Build)> {
    let walkers = build.builders(game).filter(move |&(_, unit)| game.unit(unit).walks());
    walkers.flat_map(move |(by, _)| {
        let busy = build
            .builders(game)
            .filter(move |&(whom, _)| whom != by && build.list(whom).next().is_some());
        busy.map(move |(whom, _)| {
            let step = Step::new(by, Task::Help(whom));
            (Change::Help { by, whom }, inserted(build, build.steps.len(), step))
        })
    })
}
