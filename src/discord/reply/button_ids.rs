//! Buttons and their ids. A button keeps no state: its id names the action, and the replay line in
//! its message gives the request. Messages outlive releases, so an id must never change its
//! meaning.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption,
};

use crate::command::{Action, Button, Command, Link};
use crate::phrase::Language;
use crate::report::Messages;

const VERSION: &str = "v1:";
/// The id of the menu that offers other texts for a request's first input.
const MENU: &str = "v1:menu";
/// How many buttons go in a row, so that the row fits a phone's screen.
const ROW: usize = 3;

fn name(action: &Action) -> &str {
    match action {
        Action::Edit => "edit",
        Action::Compare => "compare",
        Action::Details => "details",
        Action::Watch => "watch",
        Action::Post => "post",
        Action::Fix => "fix",
        Action::Run(id) => id,
    }
}

pub fn action(id: &str) -> Option<Action> {
    let id = id.strip_prefix(VERSION)?;
    let shared =
        [Action::Edit, Action::Compare, Action::Details, Action::Watch, Action::Post, Action::Fix];
    let known = shared.into_iter().find(|action| name(action) == id);
    Some(known.unwrap_or_else(|| Action::Run(id.to_owned())))
}

fn link_id(link: &Link) -> String {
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

pub fn of_actions(
    actions: &[Action],
    messages: &Messages,
    language: Language,
) -> Vec<CreateActionRow> {
    let of_action = |action: &Action| {
        let (id, runs) = (name(action), matches!(action, Action::Fix | Action::Run(_)));
        button(&format!("{VERSION}{id}"), &messages.named(language, "button", id), runs)
    };
    rows(actions, of_action).collect()
}

/// The row with the command's menu, if it has one.
pub fn menu(command: &Command, language: Language) -> Option<CreateActionRow> {
    let texts = Some(command.handler.menu(language)).filter(|it| !it.is_empty())?;
    let options = texts.iter().map(|text| CreateSelectMenuOption::new(text, text)).collect();
    let menu = CreateSelectMenu::new(MENU, CreateSelectMenuKind::String { options });
    Some(CreateActionRow::SelectMenu(
        menu.placeholder(command.messages.named(language, "button", "menu")),
    ))
}

/// Makes the buttons of a page of `/help`. Each group starts a new row.
pub fn of_links(groups: &[Vec<Button>]) -> Vec<CreateActionRow> {
    let of_link = |Button { label, link }: &Button| {
        button(&link_id(link), label, matches!(link, Link::Example { .. }))
    };
    groups.iter().flat_map(|group| rows(group, of_link)).collect()
}

fn rows<T>(
    items: &[T],
    button: impl Fn(&T) -> CreateButton,
) -> impl Iterator<Item = CreateActionRow> {
    items.chunks(ROW).map(move |row| CreateActionRow::Buttons(row.iter().map(&button).collect()))
}

/// Makes a button, which is highlighted if it `runs` a request such as an example or a fix.
fn button(id: &str, label: &str, runs: bool) -> CreateButton {
    let style = if runs { ButtonStyle::Primary } else { ButtonStyle::Secondary };
    CreateButton::new(id).label(label).style(style)
}
