//! A list to play from.

use super::PlanView;
use super::names::builder_name;
use super::rows::{entries, rows};
use crate::games::kingdoms::engine::Plan;
use crate::report::Section;

/// Every builder's orders in the order of their start, in whole seconds.
pub fn in_order(view: PlanView, plan: &Plan) -> Section {
    let mut lines = Vec::new();
    for (builder, _) in plan.build.builders(view.player) {
        let name = builder_name(view, plan, builder);
        for row in rows(&entries(view, plan, builder)) {
            lines.push((row.start(), format!("{} {name}: {}", row.period(), row.describe(view))));
        }
    }
    lines.sort_by_key(|&(start, _)| start);
    Section::table(lines.into_iter().map(|(_, line)| line))
}
