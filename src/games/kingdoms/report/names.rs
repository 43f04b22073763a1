//! What reports and charts call builds, builders and jobs.

use super::PlanView;
use crate::games::kingdoms::engine::{Builder, Job, Plan, Rating};
use crate::phrase::Choice;

pub const LETTERS: [&str; 5] = ["A", "B", "C", "D", "E"];

pub(super) fn builder_name(view: PlanView, plan: &Plan, builder: Builder) -> String {
    plan.build.label(view.player, builder).name(view.player.roster, view.language)
}

pub(super) fn job_name(view: PlanView, job: Job) -> String {
    let site = job.site.filter(|&site| site != Rating::Single);
    view.name(job.unit).to_owned() + &site.map(|site| format!("@{}", site.id())).unwrap_or_default()
}
