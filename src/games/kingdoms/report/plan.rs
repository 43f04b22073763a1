//! One plan: finish times by builder, shortfalls and mana.

use super::details::details;
use super::names::builder_name;
use super::rows::{entries, rows};
use super::{PlanView, chart, raid, timed};
use crate::games::kingdoms::engine::Plan;
use crate::games::kingdoms::words::say;
use crate::report::{Report, Section};

/// A plan that runs to a time lists no more shortfalls than this, and sums up the rest.
const MAX_SHORTFALLS: usize = 3;

/// `extra` stands after the mana, where advice goes.
pub fn plan(view: PlanView, plan: &Plan, extra: Option<Section>) -> Report {
    let mut footnote = view.footnote();
    let (title, mut sections) = if plan.is_race() {
        footnote = format!("{} {footnote}", say!(view.language, "footnote-army"));
        let mut sections = timed::sections(view, plan);
        sections.push(shortfalls(view, plan, MAX_SHORTFALLS));
        (timed::title(view, plan), sections)
    } else {
        let mut sections = vec![Section::text(view.opening(plan, [view.setup()]))];
        sections.extend(finishes(view, plan).chain([shortfalls(view, plan, usize::MAX)]));
        (title(view, plan), sections)
    };
    sections.extend([mana(view, plan)].into_iter().chain(raid::of_plan(view, plan)).chain(extra));
    Report {
        footnote,
        image: Some(chart::plan(view, plan, &title).into()),
        details: vec![details(view, plan).headed(say!(view.language, "details-heading"))],
        ..Report::new(title, sections)
    }
}

fn title(view: PlanView, plan: &Plan) -> String {
    let time = plan.finish.to_string();
    match plan.shortfalls[..] {
        [] => say!(view.language, "plan-done", time = time),
        _ => say!(view.language, "plan-done-slowed", time = time, lost = view.seconds(plan.lost)),
    }
}

/// A table for each builder.
fn finishes(view: PlanView, plan: &Plan) -> impl Iterator<Item = Section> {
    plan.build.builders(view.player).map(move |(builder, _)| {
        let entries = entries(view, plan, builder);
        let lines = rows(&entries).into_iter().flat_map(|row| row.finishes(view));
        Section::table(lines).headed(builder_name(view, plan, builder))
    })
}

fn shortfalls(view: PlanView, plan: &Plan, most: usize) -> Section {
    let (language, count) = (view.language, plan.shortfalls.len());
    let listed = if count > most { 1 } else { count };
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

fn mana(view: PlanView, plan: &Plan) -> Section {
    let language = view.language;
    let (left, income) = (view.mana(plan.run.end.mana), view.rate(plan.state(view.player).income));
    let wasted = (plan.run.wasted.0 >= 0.5).then(|| view.mana(plan.run.wasted));
    let mut lines = match wasted {
        _ if plan.is_race() => timed::economy(view, plan, wasted),
        None => vec![say!(language, "plan-mana", left = left, income = income)],
        Some(wasted) => {
            vec![say!(language, "plan-mana-wasted", left = left, income = income, wasted = wasted)]
        }
    };
    if plan.setup.mana > view.player.full_pool() {
        let capacity = view.mana(view.player.unit(view.player.monarch()).storage);
        lines.push(say!(language, "plan-over-capacity", capacity = capacity));
    }
    Section::text(lines)
}
