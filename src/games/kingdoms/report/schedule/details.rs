//! All builders' jobs in one list by time, which a player can follow during a game.

use super::rows::{Row, entries, rows};
use crate::games::kingdoms::engine::Plan;
use crate::games::kingdoms::report::PlanView;
use crate::games::kingdoms::report::names::builder_name;
use crate::report::Section;

/// Lists every builder's orders by their start, in whole seconds. Repeated jobs share a line.
pub fn in_order(view: PlanView, plan: &Plan) -> Section {
    table(view, plan, |row| vec![row])
}

/// Like [`in_order`], but each job has its own line unless it comes from an endless step.
pub fn job_by_job(view: PlanView, plan: &Plan) -> Section {
    table(view, plan, |row| row.unfolded())
}

fn table(view: PlanView, plan: &Plan, parts: fn(Row) -> Vec<Row>) -> Section {
    let mut lines = Vec::new();
    for (builder, _) in plan.build.builders(view.player) {
        let name = builder_name(view, plan, builder);
        for row in rows(&entries(view, plan, builder)).into_iter().flat_map(parts) {
            lines.push((row.start(), format!("{} {name}: {}", row.period(), row.describe(view))));
        }
    }
    lines.sort_by_key(|&(start, _)| start);
    Section::table(lines.into_iter().map(|(_, line)| line))
}
