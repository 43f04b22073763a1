//! Several plans: the verdict, then what finish times alone do not tell.

use super::{Voice, chart, plan};
use crate::kingdoms::{Comparison, Plan, Standing};
use crate::report::figures::columns;
use crate::report::{Report, Section, say};

pub const LETTERS: [&str; 4] = ["A", "B", "C", "D"];

/// There is one voice for each plan, and at least two.
pub fn comparison(voices: &[Voice], comparison: &Comparison) -> Report {
    let Some(&first) = voices.first() else { return Report::default() };
    let language = first.language;
    let builds = || LETTERS.into_iter().zip(voices.iter().copied().zip(&comparison.plans));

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

    let summaries =
        builds().zip(&comparison.standings).map(|((letter, (voice, plan)), standing)| {
            summary(voice, plan, standing).headed(say!(
                language,
                "compare-build",
                letter = letter,
                time = plan.finish.to_string()
            ))
        });
    let row = |name: String, cell: &dyn Fn(&Standing) -> String| {
        [name].into_iter().chain(comparison.standings.iter().map(cell)).collect()
    };
    let table = [
        [""].iter()
            .chain(&LETTERS[..voices.len().min(LETTERS.len())])
            .map(|&letter| letter.to_owned())
            .collect(),
        row(say!(language, "compare-army"), &|standing| first.mana(standing.army)),
        row(say!(language, "compare-income"), &|standing| first.rate(standing.income)),
        row(say!(language, "compare-mana"), &|standing| first.mana(standing.mana)),
    ];
    let table =
        Section::table(columns(&table)).headed(say!(language, "compare-moment", time = time));

    let lettered = |(letter, (voice, plan))| {
        let letter_each = move |section: Section| Section {
            heading: section.heading.map(|name| format!("{letter} · {name}")),
            ..section
        };
        plan::details(voice, plan).into_iter().map(letter_each)
    };
    let mut footnotes: Vec<_> = voices.iter().map(Voice::footnote).collect();
    footnotes.sort();
    footnotes.dedup();
    Report {
        footnote: footnotes.join(" "),
        chart: Some(chart::comparison(voices, &comparison.plans, &title)),
        details: builds().flat_map(lettered).collect(),
        ..Report::new(title, summaries.chain([table]))
    }
}

fn summary(voice: Voice, plan: &Plan, standing: &Standing) -> Section {
    let language = voice.language;
    let troop = match standing.first_troop {
        Some(tick) => say!(language, "compare-first-troop", time = tick.to_string()),
        None => say!(language, "compare-no-troops"),
    };
    let lost = match plan.shortfalls[..] {
        [] => say!(language, "compare-no-shortfall"),
        _ => say!(language, "compare-lost", lost = voice.seconds(plan.lost)),
    };
    let build = format!("`{}`", plan.build.print(voice.game, language));
    Section::text([build, voice.setup(), troop, lost].into_iter().chain(voice.notes(plan)))
}
