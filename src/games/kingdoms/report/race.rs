//! A comparison that the armies decide.

use super::names::letters;
use super::{PlanView, timed};
use crate::games::kingdoms::engine::{Comparison, Mana, Plan, Sample};
use crate::games::kingdoms::words::say;
use crate::report::Section;
use crate::report::figures::columns;

/// The title, and the line that backs it.
pub fn verdict(
    view: PlanView,
    views: &[PlanView],
    comparison: &Comparison,
) -> (String, Option<String>) {
    let (language, race) = (view.language, &comparison.race);
    let time = longest(comparison).map(timed::end).unwrap_or_default();
    let Some(lead) = race.lead else {
        let most = race.states.iter().map(|state| state.army.0).fold(0.0, f64::max);
        if most == 0.0 {
            return (say!(language, "race-no-troops", time = time), None);
        }
        let level = views.iter().zip(&race.states).filter(|(_, state)| state.army.0 == most);
        let letters = Vec::from_iter(level.map(|(view, _)| view.label)).join(", ");
        let title = say!(language, "race-tie", time = time, letters = letters);
        return (title, Some(say!(language, "race-level", value = view.mana(Mana(most)))));
    };
    let (leader, since) = (views[lead.leader].label, lead.from.clock());
    let margin = say!(language, "race-margin", margin = view.mana(lead.margin));
    (say!(language, "race-leads", leader = leader, time = time, since = since), Some(margin))
}

fn longest(comparison: &Comparison) -> Option<&Plan> {
    comparison.plans.iter().find(|plan| plan.run.end.tick == comparison.race.end)
}

/// How the lead came about, and each build's army value minute by minute.
pub fn course(view: PlanView, views: &[PlanView], comparison: &Comparison) -> [Section; 2] {
    let language = view.language;
    let worst = comparison.race.lead.map(|lead| match lead.worst {
        None => say!(language, "race-never-behind", leader = views[lead.leader].label),
        Some(worst) => say!(
            language,
            "race-worst",
            leader = views[lead.leader].label,
            gap = view.mana(worst.by),
            other = views[worst.behind].label,
            time = worst.tick.clock()
        ),
    });
    let end = longest(comparison).and_then(|plan| match plan.is_timed() {
        true => timed::assumed_end(views, plan),
        false => Some(say!(language, "race-last-finish")),
    });
    let row = |tick| {
        let army = |(view, plan): (&PlanView, &Plan)| {
            view.mana(plan.state_at(view.player, &Sample { tick, ..Sample::default() }).army)
        };
        [tick.clock()].into_iter().chain(views.iter().zip(&comparison.plans).map(army)).collect()
    };
    let table = Vec::from_iter(
        [letters(views.len())].into_iter().chain(timed::marks(comparison.race.end).map(row)),
    );
    [
        Section::text(worst.into_iter().chain(end)),
        Section::table(columns(&table)).headed(say!(language, "race-armies")),
    ]
}
