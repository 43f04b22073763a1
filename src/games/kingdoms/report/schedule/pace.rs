//! The pace that a plan was run at, and what its pauses took.

use crate::games::kingdoms::engine::{PACE, Pace, PauseKind, Plan, SITE, SPREAD, Spread, Tick};
use crate::games::kingdoms::report::PlanView;
use crate::games::kingdoms::report::names::builder_name;
use crate::games::kingdoms::words::say;
use crate::param::MOD;
use crate::report::Section;
use crate::report::figures::decimal;

impl PlanView<'_> {
    /// Whether the walking time rests on the built-in `spread`, because nobody chose one. A replay
    /// line repeats the built-in value, which does not count as a choice. Such a line is recognised
    /// by its giving `pace`, `site` and `mod` together.
    fn is_walk_assumed(&self) -> bool {
        let skirmish = self.player.setup.skirmish;
        let is_replay =
            [PACE.any, SITE.any, MOD.any].iter().all(|option| self.asked.text(option.id).is_some());
        let is_chosen = self.cx.defaults().get(&SPREAD).is_some()
            || self.asked.get(&SPREAD).is_some() && !is_replay;
        skirmish.walk.is_none() && skirmish.spread == Spread::default() && !is_chosen
    }

    /// Names the pace. Returns `None` if both `walk` and `rollout` are set, since they replace it.
    pub(crate) fn pace(&self) -> Option<String> {
        let (language, skirmish) = (self.language, self.player.setup.skirmish);
        skirmish.walk.and(skirmish.rollout).is_none().then(|| match skirmish.pace {
            Pace::Guide => say!(language, "pace-guide"),
            Pace::Game if self.is_walk_assumed() => say!(language, "pace-game-assumed"),
            Pace::Game => say!(language, "pace-game"),
        })
    }
}

/// Returns `ticks` as a rounded percentage of the plan's length.
fn percent(plan: &Plan, ticks: Tick) -> u32 {
    (ticks.0 * 100 + plan.run.end.tick.0 / 2) / plan.run.end.tick.0.max(1)
}

/// Lists the time that each builder spent between jobs, on walking and on doors and the pad.
pub fn pauses(view: PlanView, plan: &Plan) -> Section {
    let language = view.language;
    let line = |(builder, _)| {
        let [walk, pad] = [PauseKind::Walk, PauseKind::Pad]
            .map(|kind| Some(plan.paused(builder, kind)).filter(|&ticks| ticks > Tick::ZERO));
        let walk = walk.map(|ticks| {
            say!(
                language,
                "pace-walking",
                time = view.seconds(ticks),
                percent = percent(plan, ticks)
            )
        });
        let pad = pad.map(|ticks| say!(language, "pace-pad", time = view.seconds(ticks)));
        let parts = Vec::from_iter(walk.into_iter().chain(pad)).join(", ");
        (!parts.is_empty()).then(|| format!("{}: {parts}", builder_name(view, plan, builder)))
    };
    Section::text(plan.build.builders(view.player).filter_map(line))
        .headed(say!(language, "pace-pauses"))
}

/// Explains how the pauses between jobs were worked out.
pub fn method(view: PlanView) -> Vec<String> {
    let (language, skirmish) = (view.language, view.player.setup.skirmish);
    let (is_game, squares) =
        (skirmish.pace == Pace::Game, decimal(language, skirmish.spread.0.squares(), 2));
    let lines = [
        (!is_game && view.pace().is_some()).then(|| say!(language, "method-guide")),
        (is_game && skirmish.walk.is_none())
            .then(|| say!(language, "method-walk", squares = squares)),
        (is_game && skirmish.rollout.is_none()).then(|| say!(language, "method-pad")),
        skirmish.walk.or(skirmish.rollout).map(|_| say!(language, "method-given")),
    ];
    lines.into_iter().flatten().collect()
}
