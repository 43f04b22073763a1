//! The buttons that run a line of advice.

use crate::command::Action;
use crate::games::kingdoms::engine::{Advice, Build, Plan, Player, Remedy};

const PREFIX: &str = "advice:";

pub fn buttons(advice: &Advice) -> impl Iterator<Item = Action> {
    advice.tips.iter().map(|tip| Action::Run(format!("{PREFIX}{}", tip.change.remedy().id())))
}

/// The build that a button stands for, whether or not today's advice would show it.
pub fn advised(button: &str, player: Player, build: &Build) -> Option<Build> {
    let remedy = Remedy::from_id(button.strip_prefix(PREFIX)?)?;

    Some(remedy.tip(player, &Plan::new(player, build.clone()).ok()?)?.build)
}
