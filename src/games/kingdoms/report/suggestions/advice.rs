//! What would be better.

use super::tip::{gain, tip};
use crate::games::kingdoms::engine::{Advice, Build, Chain, LeastMana, Plan};
use crate::games::kingdoms::report::PlanView;
use crate::games::kingdoms::words::say;
use crate::report::{Section, grouped};

/// A longer build is left to its button and the details.
const MAX_SHOWN_CHARS: usize = 110;

/// The one thing to change.
pub fn best(view: PlanView, plan: &Plan, advice: &Advice) -> Option<String> {
    let chained = advice.chain.as_ref().map(|it| chain(view, plan, it, MAX_SHOWN_CHARS));
    chained.or_else(|| Some(tip(view, plan, advice.tips.first()?))).or_else(|| enough(view, advice))
}

/// Every change with its build.
pub fn all(view: PlanView, plan: &Plan, advice: &Advice) -> Section {
    let language = view.language;
    let chained = advice.chain.as_ref().map(|it| chain(view, plan, it, usize::MAX));
    let tips = advice.tips.iter().flat_map(|it| [tip(view, plan, it), typed(view, &it.build)]);
    let skipped = advice.is_skipped.then(|| say!(language, "advice-skipped"));
    let lines = chained.into_iter().chain(tips).chain(enough(view, advice)).chain(skipped);
    Section::text(lines).headed(say!(language, "advice-heading"))
}

fn chain(view: PlanView, plan: &Plan, chain: &Chain, max_chars: usize) -> String {
    let (language, gain, build) =
        (view.language, gain(view, &chain.gain), typed(view, &chain.build));
    let sites = chain.build.sites_used();
    let gain = match plan.setup.skirmish.sites {
        None if sites > plan.build.sites_used() => {
            say!(language, "advice-with-sites", gain = gain, count = sites)
        }
        _ => gain,
    };
    if build.chars().count() > max_chars {
        return say!(language, "advice-chain-long", count = chain.remedies.len(), gain = gain);
    }
    say!(language, "advice-chain", gain = gain, build = build)
}

pub fn typed(view: PlanView, build: &Build) -> String {
    format!("`{}`", build.print(view.player, view.language))
}

fn enough(view: PlanView, advice: &Advice) -> Option<String> {
    let language = view.language;
    Some(match advice.enough? {
        LeastMana::From(mana) => {
            say!(language, "advice-enough", mana = grouped(language, mana.get().into()))
        }
        LeastMana::Never => say!(language, "advice-never-enough"),
    })
}
