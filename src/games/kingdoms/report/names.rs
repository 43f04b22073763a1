//! What reports and charts call builds, builders and jobs.

use super::PlanView;
use crate::games::kingdoms::engine::{Builder, Job, Label, NOUNS, Plan, Rating};
use crate::games::kingdoms::words::say;
use crate::phrase::{Amount, Case};

/// The letters that stand for the builds of a comparison, or the armies of a duel, in order.
pub const LETTERS: [&str; 5] = ["A", "B", "C", "D", "E"];

/// Returns the header row of a table with a column for each of `count` builds: an empty corner,
/// then their letters.
pub(super) fn letters(count: usize) -> Vec<String> {
    [""].into_iter().chain(LETTERS).take(1 + count).map(str::to_owned).collect()
}

/// Returns the letter of the build at index `at`, with its saved name if it has one: `A`, or
/// `A · Fast Rush`. Tables and later replies use the letter alone.
pub(super) fn lettered(at: usize, view: PlanView) -> String {
    let letter = LETTERS[at];
    if view.label == letter { letter.to_owned() } else { format!("{letter} · {}", view.label) }
}

/// Strips a saved name of the characters that chat would read as markup, a link or a mention.
pub fn label(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric() && !"'’-+".contains(c));
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
}

pub(super) fn builder_name(view: PlanView, plan: &Plan, builder: Builder) -> String {
    builder_in(Case::Nominative, view, plan, builder)
}

/// Names a builder in a grammatical case: "Barracks 2", or in the dative «Казармам 2». The first
/// builder of a type has no number.
pub(super) fn builder_in(case: Case, view: PlanView, plan: &Plan, builder: Builder) -> String {
    let Label { unit, nth } = plan.build.label(view.player, builder);
    let name = view.name_in(case, unit);
    if nth == 1 { name } else { format!("{name} {nth}") }
}

/// Names the side of `view` in the genitive, as the Ukrainian for "against" requires.
pub(super) fn enemy_side(view: PlanView) -> String {
    let name = super::side_name(view.language, view.player.side());
    NOUNS.form(view.language, &name, Case::Genitive, Amount::One)
}

/// Names a job's unit, with its site's rating unless that is 1, as in `Lodestone@1.5`.
pub(super) fn job_name(view: PlanView, job: Job) -> String {
    let site = job.site.filter(|&site| site != Rating::SINGLE);
    view.name(job.unit).to_owned()
        + &site.map(|site| format!("@{}", site.factor())).unwrap_or_default()
}

/// Lists the settings of `view` that not all of `views` share.
pub(super) fn differences(view: PlanView, views: &[PlanView]) -> String {
    let all = Vec::from_iter(views.iter().map(PlanView::settings));
    let own = view
        .settings()
        .into_iter()
        .filter(|setting| !all.iter().all(|other| other.contains(setting)));
    let own = Vec::from_iter(own.map(|(_, text)| text));
    if own.is_empty() { say!(view.language, "compare-usual") } else { own.join(" · ") }
}
