//! What a search found, how sure it is, and what more income would cost.

use std::cmp::Ordering;

use super::plan::plan;
use super::{PlanView, timed};
use crate::games::kingdoms::engine::{Goal, Optimum, Plan, Proof, Task, UnitId};
use crate::games::kingdoms::words::say;
use crate::report::{Report, Section};

/// A search's builds, simulated.
pub struct Found<'a> {
    pub goal: &'a Goal,
    pub optimum: &'a Optimum,
    pub plan: Plan,
    pub alternatives: Vec<Plan>,
    /// The plan that the player asked to optimize.
    pub own: Option<Plan>,
}

pub fn optimum(view: PlanView, found: &Found) -> Report {
    let (language, proof) = (view.language, found.optimum.proof);
    let mut report = plan(view, &found.plan, None);
    let warnings =
        gain(view, found).into_iter().chain(at_limit(view, found)).chain(all_in(view, &found.plan));
    let (used, given) = (sites_used(&found.plan), found.goal.sites.ratings().len());
    let sites = say!(language, "optimum-sites", used = used, given = given);
    if found.goal.is_endless() {
        let opening = [build(view, &found.plan)].into_iter().chain(warnings).chain([sites]);
        let setup = [view.setup()].into_iter().chain(timed::assumed_end(&[view], &found.plan));
        let setup = Section::text(setup.chain(view.assumed()));
        let sections = [Section::text(opening), alternatives(view, found), setup];
        report.sections = sections.into_iter().filter(|it| !it.lines.is_empty()).collect();
    } else {
        let time = found.plan.finish.to_string();
        report.title = match proof {
            Proof::Best => say!(language, "optimum-proven", time = time),
            Proof::Beyond | Proof::Unfinished => say!(language, "optimum-found", time = time),
        };
        report.sections.insert(0, Section::text(warnings.chain([sites])));
    }
    let claim = match proof {
        Proof::Best => say!(language, "optimum-best"),
        Proof::Beyond => say!(language, "optimum-beyond"),
        Proof::Unfinished => say!(language, "optimum-unfinished"),
    };
    let mut steps =
        [&found.plan].into_iter().chain(&found.alternatives).flat_map(|it| &it.build.steps);
    let has_help = steps.any(|step| matches!(step.task, Task::Help(_)));
    let helping = has_help.then(|| say!(language, "optimum-helping"));
    let space = (proof != Proof::Unfinished).then(|| say!(language, "optimum-space"));
    report.details.push(Section::text([claim.clone()].into_iter().chain(space)));
    report.and(Section::text([claim].into_iter().chain(helping)))
}

fn build(view: PlanView, plan: &Plan) -> String {
    format!("`{}`", plan.build.print(view.player, view.language))
}

fn sites_used(plan: &Plan) -> usize {
    plan.finishes().filter(|(_, job)| job.site.is_some()).count()
}

fn at_limit(view: PlanView, found: &Found) -> Option<String> {
    let is_full = |&unit: &UnitId| view.player.unit(unit).limit == Some(found.plan.count(unit));
    let unit = found.goal.mix.iter().copied().find(is_full)?;
    Some(say!(view.language, "optimum-at-limit", unit = view.name(unit)))
}

fn all_in(view: PlanView, plan: &Plan) -> Option<String> {
    let state = plan.state(view.player);
    let (income, mana) = (view.rate(state.income), view.mana(state.mana));
    (sites_used(plan) == 0)
        .then(|| say!(view.language, "optimum-all-in", income = income, mana = mana))
}

/// How the answer stands to the player's own plan.
fn gain(view: PlanView, found: &Found) -> Option<String> {
    let (language, goal, own) = (view.language, found.goal, found.own.as_ref()?);
    let (order, gain) = if goal.is_endless() {
        let troops = |plan: &Plan| goal.troops(|unit| plan.count(unit));
        let (best, own) = (troops(&found.plan)?, troops(own)?);
        let gain = best.abs_diff(own);
        (best.cmp(&own), say!(language, "optimum-gain-troops", gain = gain, own = own))
    } else {
        let (best, own) = (found.plan.finish, own.has_at(&goal.units)?);
        let gain = view.seconds(own.since(best));
        (own.cmp(&best), say!(language, "optimum-gain", gain = gain, own = own.to_string()))
    };
    Some(match order {
        Ordering::Greater => gain,
        Ordering::Equal => say!(language, "optimum-own-equal"),
        Ordering::Less => say!(language, "optimum-own-better"),
    })
}

fn alternatives(view: PlanView, found: &Found) -> Section {
    let (language, count) = (view.language, found.alternatives.len());
    let line = |(at, plan): (usize, &Plan)| {
        let label = match (at, count) {
            (_, 1) => say!(language, "optimum-richer"),
            (0, _) => say!(language, "optimum-balanced"),
            _ => say!(language, "optimum-greedy"),
        };
        let state = plan.state(view.player);
        let (army, income) = (timed::army(view, &state), view.rate(state.income));
        let line =
            say!(language, "optimum-alternative", label = label, army = army, income = income);
        format!("{line} · {}", build(view, plan))
    };
    let lines = found.alternatives.iter().enumerate().map(line);
    Section::text(lines).headed(say!(language, "optimum-alternatives"))
}
