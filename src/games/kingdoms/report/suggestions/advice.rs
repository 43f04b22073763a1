//! Words the advice on a plan: which changes would improve it, and by how much.

use super::tip::{gain, tip};
use crate::games::kingdoms::engine::{Advice, Build, Chain, LeastMana, Plan};
use crate::games::kingdoms::report::PlanView;
use crate::games::kingdoms::words::say;
use crate::report::{Section, grouped};

/// The longest improved build that the reply spells out. A longer one is left to its button and the
/// details.
const MAX_SHOWN_CHARS: usize = 110;

/// Returns the one piece of advice that the reply shows: the chain of changes, or else the first
/// tip, or else the starting mana that would avoid every shortfall.
pub fn best(view: PlanView, plan: &Plan, advice: &Advice) -> Option<String> {
    let chained = advice.chain.as_ref().map(|changes| chain(view, plan, changes, MAX_SHOWN_CHARS));
    chained.or_else(|| Some(tip(view, plan, advice.tips.first()?))).or_else(|| enough(view, advice))
}

/// Lists all the advice for the details, each change with the build that it leads to.
pub fn all(view: PlanView, plan: &Plan, advice: &Advice) -> Section {
    let language = view.language;
    let chained = advice.chain.as_ref().map(|changes| chain(view, plan, changes, usize::MAX));
    let tips = advice
        .tips
        .iter()
        .flat_map(|advised| [tip(view, plan, advised), typed(view, &advised.build)]);
    let skipped = advice.is_skipped.then(|| say!(language, "advice-skipped"));
    let lines = chained.into_iter().chain(tips).chain(enough(view, advice)).chain(skipped);
    Section::text(lines).headed(say!(language, "advice-heading"))
}

/// Words several changes that are made one after another. The resulting build is shown if it fits
/// in `max_chars`.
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

/// Prints a build as inline code, in a form that can be typed back.
pub fn typed(view: PlanView, build: &Build) -> String {
    format!("`{}`", build.print(view.player, view.language))
}

/// Says how much starting mana would avoid every shortfall, or that no amount would.
fn enough(view: PlanView, advice: &Advice) -> Option<String> {
    let language = view.language;
    Some(match advice.enough? {
        LeastMana::From(mana) => {
            say!(language, "advice-enough", mana = grouped(language, mana.get().into()))
        }
        LeastMana::Never => say!(language, "advice-never-enough"),
    })
}
