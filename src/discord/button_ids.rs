//! Buttons keep no state: the id says what to do, and the message says to what.
//! Messages outlive releases, so an id keeps its meaning for good.

use poise::serenity_prelude::{ButtonStyle, CreateActionRow, CreateButton};

use crate::command::{Action, Link};
use crate::phrase::Language;
use crate::report::Messages;

const VERSION: &str = "v1:";
/// The buttons in a row that fits a phone.
pub const ROW: usize = 3;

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

pub fn link_id(link: &Link) -> String {
    match link {
        Link::FirstPage => format!("{VERSION}help"),
        Link::Page { game, topic: None } => format!("{VERSION}help:{game}"),
        Link::Page { game, topic: Some(topic) } => format!("{VERSION}help:{game}:{topic}"),
        Link::Example { game, id } => format!("{VERSION}example:{game}:{id}"),
    }
}

pub fn link(id: &str) -> Option<Link> {
    let mut parts = id.strip_prefix(VERSION)?.splitn(3, ':').map(str::to_owned);
    match (parts.next()?.as_str(), parts.next(), parts.next()) {
        ("help", None, _) => Some(Link::FirstPage),
        ("help", Some(game), topic) => Some(Link::Page { game, topic }),
        ("example", Some(game), Some(id)) => Some(Link::Example { game, id }),
        _ => None,
    }
}

pub fn rows(actions: &[Action], messages: &Messages, language: Language) -> Vec<CreateActionRow> {
    let button = |action: &Action| {
        let runs = matches!(action, Action::Fix | Action::Run(_));
        CreateButton::new(format!("{VERSION}{}", name(action)))
            .label(messages.named(language, "button", name(action)))
            .style(if runs { ButtonStyle::Primary } else { ButtonStyle::Secondary })
    };
    actions
        .chunks(ROW)
        .map(|row| CreateActionRow::Buttons(row.iter().map(button).collect()))
        .collect()
}
