//! Several plans: the verdict, then what finish times alone do not tell.

use super::details::details;
use super::race::race;
use super::{LETTERS, PlanView, chart, raid};
use crate::games::kingdoms::engine::{Comparison, Plan, State};
use crate::games::kingdoms::words::say;
use crate::report::figures::columns;
use crate::report::{Report, Section};

/// There is one view for each plan, and at least two.
pub fn comparison(views: &[PlanView], comparison: &Comparison) -> Report {
    let Some(&first) = views.first() else { return Report::default() };
    let mut footnotes: Vec<_> = views.iter().map(PlanView::footnote).collect();
    footnotes.sort();
    footnotes.dedup();
    footnotes.insert(0, say!(first.language, "footnote-army"));
    let (title, mut sections) = if comparison.is_race(first.player.catalog) {
        race(views, comparison)
    } else {
        by_finish(first, views, comparison)
    };
    let [raids, attacks] = raid::of_comparison(views, comparison);
    sections.extend(raids);
    let lettered = |(letter, (&view, plan)): (&str, (&PlanView, &Plan))| {
        details(view, plan).headed(format!("{letter} · {}", say!(view.language, "details-heading")))
    };
    Report {
        footnote: footnotes.join(" "),
        image: Some(chart::comparison(views, comparison, &title).into()),
        details: LETTERS
            .into_iter()
            .zip(views.iter().zip(&comparison.plans))
            .map(lettered)
            .chain(attacks)
            .collect(),
        ..Report::new(title, sections)
    }
}

/// The title and the sections for builds that make the same troops.
fn by_finish(
    first: PlanView,
    views: &[PlanView],
    comparison: &Comparison,
) -> (String, Vec<Section>) {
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

    (title, summaries.chain([table]).collect())
}

fn summary(view: PlanView, plan: &Plan) -> Section {
    let language = view.language;
    let troop = match plan.first_troop(view.player) {
        Some((tick, _)) => say!(language, "compare-first-troop", time = tick.to_string()),
        None => say!(language, "compare-no-troops"),
    };
    let lost = match plan.shortfalls[..] {
        [] => say!(language, "compare-no-shortfall"),
        _ => say!(language, "compare-lost", lost = view.seconds(plan.lost)),
    };
    let build = format!("`{}`", plan.build.print(view.player, language));
    Section::text(view.opening(plan, [build, view.setup(), troop, lost]))
}
