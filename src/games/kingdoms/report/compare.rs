//! Several plans: the verdict, then what finish times alone do not tell.

use super::{LETTERS, PlanView, chart, plan};
use crate::games::kingdoms::engine::{Comparison, Plan, State};
use crate::games::kingdoms::words::say;
use crate::report::figures::columns;
use crate::report::{Report, Section};

/// There is one view for each plan, and at least two.
pub fn comparison(views: &[PlanView], comparison: &Comparison) -> Report {
    let Some(&first) = views.first() else { return Report::default() };
    let language = first.language;
    let builds = || LETTERS.into_iter().zip(views.iter().copied().zip(&comparison.plans));

    let winners: Vec<_> =
        comparison.winners().into_iter().filter_map(|at| LETTERS.get(at).copied()).collect();
    let time = comparison.moment.to_string();
    let title = match comparison.lead() {
        Some(lead) => say!(
            language,
            "compare-sooner",
            winners = winners.join(", "),
            count = winners.len(),
            lead = first.seconds(lead)
        ),
        None => say!(language, "compare-tie", time = &time),
    };

    let summaries = builds().map(|(letter, (view, plan))| {
        summary(view, plan).headed(say!(
            language,
            "compare-build",
            letter = letter,
            time = plan.finish.to_string()
        ))
    });
    let row = |name: String, cell: &dyn Fn(&State) -> String| {
        [name].into_iter().chain(comparison.standings.iter().map(cell)).collect()
    };
    let table = [
        [""].iter()
            .chain(&LETTERS[..views.len().min(LETTERS.len())])
            .map(|&letter| letter.to_owned())
            .collect(),
        row(say!(language, "compare-army"), &|standing| first.mana(standing.army)),
        row(say!(language, "compare-income"), &|standing| first.rate(standing.income)),
        row(say!(language, "compare-mana"), &|standing| first.mana(standing.mana)),
    ];
    let table =
        Section::table(columns(&table)).headed(say!(language, "compare-moment", time = time));

    let lettered = |(letter, (view, plan))| {
        let letter_each = move |section: Section| Section {
            heading: section.heading.map(|name| format!("{letter} · {name}")),
            ..section
        };
        plan::details(view, plan).into_iter().map(letter_each)
    };
    let mut footnotes: Vec<_> = views.iter().map(PlanView::footnote).collect();
    footnotes.sort();
    footnotes.dedup();
    Report {
        footnote: footnotes.join(" "),
        chart: Some(chart::comparison(views, comparison, &title)),
        details: builds().flat_map(lettered).collect(),
        ..Report::new(title, summaries.chain([table]))
    }
}

fn summary(view: PlanView, plan: &Plan) -> Section {
    let language = view.language;
    let troop = match plan.first_troop(view.game) {
        Some((tick, _)) => say!(language, "compare-first-troop", time = tick.to_string()),
        None => say!(language, "compare-no-troops"),
    };
    let lost = match plan.shortfalls[..] {
        [] => say!(language, "compare-no-shortfall"),
        _ => say!(language, "compare-lost", lost = view.seconds(plan.lost)),
    };
    let build = format!("`{}`", plan.build.print(view.game, language));
    Section::text([build, view.setup(), troop, lost].into_iter().chain(view.notes(plan)))
}
