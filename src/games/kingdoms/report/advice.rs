//! What would be better.

use super::PlanView;
use super::plan::plan;
use super::tip::tip;
use crate::games::kingdoms::engine::{
    Advice, Goal, LeastMana, Optimum, Plan, Proof, Tick, Trouble,
};
use crate::games::kingdoms::words::say;
use crate::report::{Report, Section, grouped};

pub fn advice(view: PlanView, plan: &Plan, advice: &Advice) -> Section {
    let (language, has_tips) = (view.language, !advice.tips.is_empty());
    let troubles = advice.troubles.iter().filter_map(|&trouble| match trouble {
        // The reply lists the shortfalls anyway.
        Trouble::Short(ticks) => {
            has_tips.then(|| say!(language, "advice-short", time = ticks.clock()))
        }
        Trouble::Unspent { left, wasted } if wasted.0 < 1.0 => {
            Some(say!(language, "advice-unspent", left = view.mana(left)))
        }
        Trouble::Unspent { left, wasted } if left.0 < 1.0 => {
            Some(say!(language, "advice-wasted", wasted = view.mana(wasted)))
        }
        Trouble::Unspent { left, wasted } => Some(say!(
            language,
            "advice-unspent-wasted",
            left = view.mana(left),
            wasted = view.mana(wasted)
        )),
    });
    let tips = advice.tips.iter().map(|it| tip(view, plan, it));
    let enough = advice.enough.and_then(|enough| match enough {
        LeastMana::From(mana) => {
            Some(say!(language, "advice-enough", mana = grouped(language, mana.get().into())))
        }
        LeastMana::Never => (!has_tips).then(|| say!(language, "advice-never-enough")),
    });
    let skipped = advice.is_skipped.then(|| say!(language, "advice-skipped"));
    let lines = troubles.chain(tips).chain(enough).chain(skipped);
    Section::text(lines).headed(say!(language, "advice-heading"))
}

/// An ordinary plan, with how it was found.
pub fn optimum(view: PlanView, goal: &Goal, optimum: &Optimum, found: &Plan) -> Report {
    let language = view.language;
    let mut report = plan(view, found, None);
    let time = found.finish.to_string();
    let gain = match optimum.plain.map(|plain| (plain, plain.since(found.finish))) {
        Some((_, Tick::ZERO)) => say!(language, "optimum-no-gain"),
        Some((plain, gain)) => {
            say!(language, "optimum-gain", gain = view.seconds(gain), plain = plain.to_string())
        }
        None => say!(language, "optimum-plain-too-slow"),
    };
    let used = found.build.jobs().filter(|job| job.site.is_some()).count();
    let sites = say!(language, "optimum-sites", used = used, given = goal.sites.ratings().len());
    let claim = if optimum.proof == Proof::Best {
        report.title = say!(language, "optimum-proven", time = time);
        say!(language, "optimum-space")
    } else {
        report.title = say!(language, "optimum-found", time = time);
        say!(language, "optimum-unproven")
    };
    report.sections.insert(0, Section::text([gain, sites]));
    report.sections.push(Section::text([claim]));
    report
}
