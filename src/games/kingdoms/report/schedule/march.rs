//! When a build's troops would reach the enemy.

use crate::games::kingdoms::engine::{DISTANCE, Distance, Plan};
use crate::games::kingdoms::report::PlanView;
use crate::games::kingdoms::words::say;
use crate::report::Section;
use crate::report::figures::decimal;

fn squares(view: PlanView, distance: Distance) -> String {
    decimal(view.language, distance.squares(), 2)
}

fn heading(view: PlanView, distance: Distance) -> String {
    view.sourced(
        DISTANCE.any,
        say!(view.language, "raid-heading", squares = squares(view, distance)),
    )
}

/// Says when all the plan's troops can reach the enemy. Returns `None` if no distance is set.
pub fn of_plan(view: PlanView, plan: &Plan) -> Option<Section> {
    let line = match plan.march(view.player) {
        None => {
            plan.setup.skirmish.enemy_distance().map(|_| say!(view.language, "raid-no-troops"))?
        }
        Some(march) => {
            say!(
                view.language,
                "raid-about",
                count = march.army.size(),
                time = march.arrival.clock()
            )
        }
    };
    Some(Section::text([line]))
}

/// Says when the plan's first troop would reach the enemy, and what the estimate assumes.
pub fn details(view: PlanView, plan: &Plan) -> Option<Section> {
    let (tick, unit) = plan.march(view.player)?.first;
    let first = say!(view.language, "raid-first", unit = view.name(unit), time = tick.clock());
    Some(
        Section::text([first, say!(view.language, "raid-walk")])
            .headed(heading(view, plan.setup.skirmish.enemy_distance()?)),
    )
}
