//! A comparison that the armies decide.

use super::{LETTERS, PlanView, timed};
use crate::games::kingdoms::engine::{Comparison, Mana, Plan, Race, Sample, State};
use crate::games::kingdoms::words::say;
use crate::report::Section;
use crate::report::figures::columns;

/// The title, and the sections of the reply.
pub fn race(views: &[PlanView], comparison: &Comparison) -> (String, Vec<Section>) {
    let Comparison { plans, race, .. } = comparison;
    let longest = plans.iter().find(|plan| plan.run.end.tick == race.end);
    let Some((&view, longest)) = views.first().zip(longest) else { return Default::default() };
    let (title, mut lines) = verdict(view, race, timed::end(longest));
    if !longest.is_timed() {
        lines.push(say!(view.language, "race-last-finish"));
    }
    let is_one_setup = views.iter().all(|other| other.setup() == view.setup());
    lines.extend(is_one_setup.then(|| view.setup()));
    lines.extend(timed::assumed_end(views, longest));

    let mut sections = vec![Section::text(lines), armies(view, views, comparison)];
    for (((letter, &view), plan), state) in LETTERS.iter().zip(views).zip(plans).zip(&race.states) {
        let summary = summary(view, plan, state, (!is_one_setup).then(|| view.setup()));
        sections.push(summary.headed(format!("{letter} · {}", timed::army(view, state))));
    }
    (title, sections)
}

/// The title, and the lines that back it.
fn verdict(view: PlanView, race: &Race, time: String) -> (String, Vec<String>) {
    let language = view.language;
    let Some(lead) = race.lead else {
        let most = race.states.iter().map(|state| state.army.0).fold(0.0, f64::max);
        if most == 0.0 {
            return (say!(language, "race-no-troops", time = time), Vec::new());
        }
        let level = LETTERS.iter().zip(&race.states).filter(|(_, state)| state.army.0 == most);
        let letters = Vec::from_iter(level.map(|(&letter, _)| letter)).join(", ");
        let title = say!(language, "race-tie", time = time, letters = letters);
        return (title, vec![say!(language, "race-level", value = view.mana(Mana(most)))]);
    };
    let (leader, since) = (LETTERS[lead.leader], lead.from.clock());
    let margin = say!(language, "race-margin", leader = leader, margin = view.mana(lead.margin));
    let worst = match lead.worst {
        None => say!(language, "race-never-behind"),
        Some(worst) => say!(
            language,
            "race-worst",
            gap = view.mana(worst.by),
            other = LETTERS[worst.behind],
            time = worst.tick.clock()
        ),
    };
    (say!(language, "race-leads", leader = leader, time = time, since = since), vec![margin, worst])
}

/// Each build's army value, minute by minute.
fn armies(view: PlanView, views: &[PlanView], comparison: &Comparison) -> Section {
    let letters = [""].iter().chain(&LETTERS).take(1 + views.len());
    let mut table = vec![letters.map(|&letter| letter.to_owned()).collect()];
    table.extend(timed::marks(comparison.race.end).map(|tick| {
        let army = |(view, plan): (&PlanView, &Plan)| {
            view.mana(plan.state_at(view.player, &Sample { tick, ..Sample::default() }).army)
        };
        [tick.clock()].into_iter().chain(views.iter().zip(&comparison.plans).map(army)).collect()
    }));
    Section::table(columns(&table)).headed(say!(view.language, "race-armies"))
}

fn summary(view: PlanView, plan: &Plan, state: &State, setup: Option<String>) -> Section {
    let language = view.language;
    let (income, mana) = (view.rate(state.income), view.mana(state.mana));
    let lines = [
        Some(format!("`{}`", plan.build.print(view.player, language))),
        setup,
        timed::first_troop(view, plan),
        (!plan.is_timed()).then(|| say!(language, "race-done", time = plan.finish.to_string())),
        Some(say!(language, "race-economy", income = income, mana = mana)),
        Some(match plan.shortfalls[..] {
            [] => say!(language, "compare-no-shortfall"),
            _ => say!(language, "race-short", time = view.seconds(plan.run.slowed)),
        }),
    ];
    Section::text(view.opening(plan, lines.into_iter().flatten()))
}
