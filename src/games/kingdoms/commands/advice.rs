//! The buttons that run a line of advice.

use crate::command::Action;
use crate::games::kingdoms::engine::{Advice, Build, Game, Plan, Remedy};

const PREFIX: &str = "advice:";

pub fn buttons(advice: &Advice) -> impl Iterator<Item = Action> {
    advice.tips.iter().map(|tip| Action::Run(format!("{PREFIX}{}", tip.change.remedy().id())))
}

/// The build that a button stands for, whether or not today's advice would show it.
pub fn advised(button: &str, game: Game, build: &Build) -> Option<Build> {
    let remedy = Remedy::from_id(button.strip_prefix(PREFIX)?)?;

    Some(remedy.tip(game, &Plan::new(game, build.clone()).ok()?)?.build)
}
