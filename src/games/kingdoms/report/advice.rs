//! What would be better.

use super::PlanView;
use super::tip::tip;
use crate::games::kingdoms::engine::{Advice, LeastMana, Plan, Trouble};
use crate::games::kingdoms::words::say;
use crate::report::{Section, grouped};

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
