//! The buttons that run a line of advice.

use super::reading::view;
use crate::command::{Action, Context};
use crate::games::kingdoms::engine::{Advice, Build, Plan, Reading, Remedy};

const PREFIX: &str = "advice:";

pub fn buttons(advice: &Advice) -> impl Iterator<Item = Action> {
    advice.tips.iter().map(|tip| Action::Run(format!("{PREFIX}{}", tip.change.remedy().id())))
}

/// The build that a button stands for, whether or not today's advice would show it.
pub fn advised(button: &str, reading: &Reading<Build>, cx: &Context) -> Option<Build> {
    let remedy = Remedy::from_id(button.strip_prefix(PREFIX)?)?;
    let game = view(reading, cx).game;
    Some(remedy.tip(game, &Plan::new(game, reading.read.clone())?)?.build)
}
