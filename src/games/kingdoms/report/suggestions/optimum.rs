//! What a search found, how sure it is, and what more income would cost.

use std::cmp::Ordering;

use super::advice::typed;
use crate::games::kingdoms::engine::{Goal, Optimum, Plan, Proof, UnitId};
use crate::games::kingdoms::report::schedule::plan::details;
use crate::games::kingdoms::report::schedule::timed;
use crate::games::kingdoms::report::{PlanView, chart};
use crate::games::kingdoms::words::say;
use crate::report::{Report, Section};

/// The builds that a search found, each run through the simulator.
pub struct Found<'a> {
    pub goal: &'a Goal,
    pub optimum: &'a Optimum,
    pub plan: Plan,
    /// Other openings, which show what more income would cost.
    pub alternatives: Vec<Plan>,
    /// The plan that the player asked to optimize.
    pub own: Option<Plan>,
}

pub fn optimum(view: PlanView, found: &Found) -> Report {
    let (language, plan, proof) = (view.language, &found.plan, found.optimum.proof);
    let (time, is_proven) = (plan.finish.to_string(), proof == Proof::Best);
    let title = match (found.goal.is_endless(), is_proven) {
        (true, true) => say!(language, "optimum-most-proven", title = timed::title(view, plan)),
        (true, false) => say!(language, "optimum-most-found", title = timed::title(view, plan)),
        (false, true) => say!(language, "optimum-proven", time = time),
        (false, false) => say!(language, "optimum-found", time = time),
    };
    let (used, given) = (sites_used(plan), found.goal.sites.ratings().len());
    let sites = match used {
        0 => say!(language, "optimum-all-in"),
        _ => say!(language, "optimum-sites", used = used, given = given),
    };
    let head = [timed::mixed_army(view, plan), gain(view, found), at_limit(view, found)];
    let mut sections = vec![Section::text(head.into_iter().flatten().chain(view.assumed()))];
    sections.extend(timed::orders(view, plan));
    sections.push(Section::text([sites].into_iter().chain(alternatives(view, found))));
    sections.push(Section::text(view.inherited().into_iter().chain(view.pace())));

    let claim = match proof {
        Proof::Best => say!(language, "optimum-best"),
        Proof::Beyond => say!(language, "optimum-beyond"),
        Proof::Unfinished => say!(language, "optimum-unfinished"),
    };
    let space = (proof != Proof::Unfinished).then(|| say!(language, "optimum-space"));
    let builds = alternatives(view, found)
        .zip(&found.alternatives)
        .flat_map(|(line, other)| [line, typed(view, &other.build)]);
    let lines = [typed(view, &plan.build), timed::mana(view, plan)].into_iter().chain(builds);
    Report {
        image: Some(chart::plan(view, plan, &title).into()),
        details: details(view, plan, Section::text(lines.chain([claim]).chain(space))),
        ..Report::new(title, sections)
    }
}

fn sites_used(plan: &Plan) -> usize {
    plan.finishes().filter(|(_, job)| job.site.is_some()).count()
}

/// Says so if the plan makes as many of one of the goal's troops as a player may have.
fn at_limit(view: PlanView, found: &Found) -> Option<String> {
    let is_full = |&unit: &UnitId| view.player.unit(unit).limit == Some(found.plan.count(unit));
    let unit = found.goal.mix.iter().copied().find(is_full)?;
    Some(say!(view.language, "optimum-at-limit", unit = view.name(unit)))
}

/// Compares the best plan with the one that the player asked to optimize.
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

fn alternatives(view: PlanView, found: &Found) -> impl Iterator<Item = String> {
    let (language, count) = (view.language, found.alternatives.len());
    found.alternatives.iter().enumerate().map(move |(at, plan)| {
        let label = match (at, count) {
            (_, 1) => say!(language, "optimum-richer"),
            (0, _) => say!(language, "optimum-balanced"),
            _ => say!(language, "optimum-greedy"),
        };
        let state = plan.state(view.player);
        let (army, income) = (timed::army(view, &state), view.rate(state.income));
        say!(language, "optimum-alternative", label = label, army = army, income = income)
    })
}
