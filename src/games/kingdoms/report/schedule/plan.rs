//! The report on one plan. It gives the answer, the jobs, any trouble and the best fix, and leaves
//! the rest to its details.

use super::details::job_by_job;
use super::rows::{entries, rows};
use super::{march, pace, timed};
use crate::games::kingdoms::engine::{Advice, Pace, Plan};
use crate::games::kingdoms::report::names::builder_name;
use crate::games::kingdoms::report::suggestions::advice;
use crate::games::kingdoms::report::{PlanView, chart};
use crate::games::kingdoms::words::say;
use crate::report::{Report, Section};

/// The most lines of shortfalls for a plan that is judged by its army. If there are more
/// shortfalls, the last line sums up the rest.
const MAX_SHORTFALLS: usize = 10;

pub fn plan(view: PlanView, plan: &Plan, advice: &Advice) -> Report {
    let (best, notes) = (advice::best(view, plan, advice), view.notes_beside(plan, advice));
    let (title, body, end) = if plan.is_race() {
        let end = [timed::not_started(view, plan), Some(timed::mana(view, plan))];
        (
            timed::title(view, plan),
            timed::orders(view, plan),
            Vec::from_iter(end.into_iter().flatten()),
        )
    } else {
        let body = finishes(view, plan).chain([shortfalls(view, plan, usize::MAX)]);
        (title(view, plan), body.collect(), vec![mana(view, plan)])
    };
    let head = Section::text(timed::mixed_army(view, plan).into_iter().chain(notes));
    let sections =
        [head].into_iter().chain(body).chain([Section::text(end.into_iter().chain(best))]);
    let sections =
        sections.chain(march::of_plan(view, plan)).chain([Section::text(conditions(view, plan))]);
    Report {
        image: Some(chart::plan(view, plan, &title).into()),
        details: details(view, plan, advice::all(view, plan, advice)),
        ..Report::new(title, sections)
    }
}

/// Returns the closing lines: the defaults and the pace that the answer depends on. A plain list at
/// the guide's pace also gets its finish time at the game's pace.
fn conditions(view: PlanView, plan: &Plan) -> impl Iterator<Item = String> {
    let is_notable = plan.is_race() || plan.setup.skirmish.pace == Pace::Game;
    let in_game = plan.game_finish(view.player).filter(|&finish| finish != plan.finish);
    let in_game =
        in_game.map(|finish| say!(view.language, "plan-in-a-game", time = finish.clock()));
    [view.inherited(), view.pace().filter(|_| is_notable), in_game].into_iter().flatten()
}

/// Returns the sections of a plan's details. `extra` is put just before the last one, which gives
/// the settings and the method.
pub(crate) fn details(view: PlanView, plan: &Plan, extra: Section) -> Vec<Section> {
    let language = view.language;
    let mut sections = vec![
        job_by_job(view, plan).headed(say!(language, "details-heading")),
        pace::pauses(view, plan),
    ];
    if plan.is_race() {
        sections.extend([
            timed::minutes(view, plan),
            timed::standing(view, plan),
            shortfalls(view, plan, MAX_SHORTFALLS),
        ]);
    }
    let setup = [view.setup()].into_iter().chain(timed::assumed_end(&[view], plan));
    let wasted = say!(language, "timed-wasted-in-all", mana = view.mana(plan.run.wasted));
    sections.extend(
        [Section::text((plan.run.wasted.0 >= 0.5).then_some(wasted))]
            .into_iter()
            .chain(march::details(view, plan)),
    );
    sections.extend([extra, Section::text(setup.chain(pace::method(view)))]);
    sections
}

fn title(view: PlanView, plan: &Plan) -> String {
    let (language, time) = (view.language, plan.finish.to_string());
    match plan.shortfalls[..] {
        [] => say!(language, "plan-done", time = time),
        _ => say!(language, "plan-done-slowed", time = time, lost = view.seconds(plan.lost)),
    }
}

/// Returns a table of finish times for each builder.
fn finishes(view: PlanView, plan: &Plan) -> impl Iterator<Item = Section> {
    plan.build.builders(view.player).map(move |(builder, _)| {
        let entries = entries(view, plan, builder);
        let lines = rows(&entries).into_iter().flat_map(|row| row.finishes(view));
        Section::table(lines).headed(say!(
            view.language,
            "plan-finishes",
            builder = builder_name(view, plan, builder)
        ))
    })
}

/// Lists the shortfalls in at most `most` lines. If they do not fit, the last line sums up the
/// rest.
fn shortfalls(view: PlanView, plan: &Plan, most: usize) -> Section {
    let (language, count) = (view.language, plan.shortfalls.len());
    let listed = if count > most { most - 1 } else { count };
    let lines = plan.shortfalls[..listed].iter().map(|shortfall| {
        let percent = (shortfall.slowest * 100.0).round().min(99.0);
        let (start, end) = (shortfall.start.clock(), shortfall.end.clock());
        say!(language, "plan-shortfall", start = start, end = end, percent = percent)
    });
    let rest = (listed < count).then(|| {
        let time = view.seconds(plan.run.slowed);
        say!(language, "plan-more-shortfalls", count = count - listed, time = time)
    });
    Section::text(lines.chain(rest)).headed(say!(language, "plan-shortfalls"))
}

pub(crate) fn mana(view: PlanView, plan: &Plan) -> String {
    let language = view.language;
    let (left, income) = (view.mana(plan.run.end.mana), view.rate(plan.state(view.player).income));
    let left = say!(language, "plan-mana", left = left, income = income);
    Vec::from_iter([left].into_iter().chain(timed::wasted(view, plan))).join(" · ")
}
