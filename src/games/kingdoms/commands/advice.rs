//! The button that runs a plan's advice.

use crate::command::Action;
use crate::games::kingdoms::engine::{Advice, Build, Plan, Player, Remedy};

const PREFIX: &str = "advice:";
const CHAIN: &str = "chain";

pub fn button(advice: &Advice) -> Option<Action> {
    let id = if advice.chain.is_some() { CHAIN } else { advice.tips.first()?.change.remedy().id() };
    Some(Action::Run(format!("{PREFIX}{id}")))
}

/// Works out the build that an advice button stands for. A button for one remedy works even if that
/// remedy is not among the tips that the plan would show.
pub fn advised(button: &str, player: Player, build: &Build) -> Option<Build> {
    let (id, plan) = (button.strip_prefix(PREFIX)?, Plan::new(player, build.clone()).ok()?);
    match id {
        CHAIN => Some(Advice::new(player, &plan).chain?.build),
        _ => Some(Remedy::from_id(id)?.tip(player, &plan)?.build),
    }
}
