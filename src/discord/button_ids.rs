//! Buttons keep no state: the id says what to do, and the message says to what.
//! Messages outlive releases, so an id keeps its meaning for good.

use poise::serenity_prelude::{ButtonStyle, CreateActionRow, CreateButton};

use crate::command::Action;
use crate::phrase::Language;
use crate::report::Messages;

const VERSION: &str = "v1:";

fn name(action: &Action) -> &str {
    match action {
        Action::Edit => "edit",
        Action::Compare => "compare",
        Action::Details => "details",
        Action::Fix => "fix",
        Action::Run(id) => id,
    }
}

pub fn action(id: &str) -> Option<Action> {
    let id = id.strip_prefix(VERSION)?;
    let shared = [Action::Edit, Action::Compare, Action::Details, Action::Fix];
    Some(shared.into_iter().find(|it| name(it) == id).unwrap_or_else(|| Action::Run(id.to_owned())))
}

/// Three to a row, which is what fits a phone.
pub fn rows(actions: &[Action], messages: &Messages, language: Language) -> Vec<CreateActionRow> {
    let button = |action: &Action| {
        let runs = matches!(action, Action::Fix | Action::Run(_));
        CreateButton::new(format!("{VERSION}{}", name(action)))
            .label(messages.named(language, "button", name(action)))
            .style(if runs { ButtonStyle::Primary } else { ButtonStyle::Secondary })
    };
    actions
        .chunks(3)
        .map(|row| CreateActionRow::Buttons(row.iter().map(button).collect()))
        .collect()
}
