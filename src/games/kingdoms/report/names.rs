//! What reports and charts call builds, builders and jobs.

use super::PlanView;
use crate::games::kingdoms::engine::{Builder, Job, Plan, Rating};
use crate::phrase::Choice;

pub const LETTERS: [&str; 5] = ["A", "B", "C", "D", "E"];

pub(super) fn builder_name(view: PlanView, plan: &Plan, builder: Builder) -> String {
    plan.build.label(view.game, builder).name(view.game.roster, view.language)
}

pub(super) fn job_name(view: PlanView, job: Job) -> String {
    let site = job.site.filter(|&site| site != Rating::Single);
    view.name(job.unit).to_owned() + &site.map(|site| format!("@{}", site.id())).unwrap_or_default()
}

/// How often each item occurs, in the order of their first appearance.
pub(super) fn tally<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for item in items {
        match counts.iter_mut().find(|(known, _)| *known == item) {
            Some((_, count)) => *count += 1,
            None => counts.push((item, 1)),
        }
    }
    counts
}
