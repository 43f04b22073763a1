//! What would be faster.

use super::PlanView;
use super::names::builder_name;
use super::plan::plan;
use crate::games::kingdoms::engine::{Advice, Change, Goal, LeastMana, Optimum, Plan, Tick};
use crate::games::kingdoms::words::say;
use crate::report::{Report, Section, grouped};

pub fn advice(view: PlanView, plan: &Plan, advice: &Advice) -> Section {
    let language = view.language;
    let tips = advice.tips.iter().map(|tip| {
        let gain = view.seconds(tip.gain);
        match tip.change {
            Change::Reorder => say!(language, "advice-reorder", gain = gain),
            Change::Lodestone => say!(
                language,
                "advice-lodestone",
                gain = gain,
                unit = view.name(view.game.lodestone())
            ),
            Change::Help { by, whom } => {
                say!(
                    language,
                    "advice-help",
                    gain = gain,
                    builder = builder_name(view, plan, by),
                    whom = builder_name(view, plan, whom)
                )
            }
        }
    });
    let enough = advice.enough.map(|enough| match enough {
        LeastMana::From(mana) => {
            say!(language, "advice-enough", mana = grouped(language, mana.get().into()))
        }
        LeastMana::Never => say!(language, "advice-never-enough"),
    });
    Section::text(tips.chain(enough)).headed(say!(language, "advice-heading"))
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
    let claim = if optimum.proven {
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
