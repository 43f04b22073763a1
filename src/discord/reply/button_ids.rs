//! Buttons keep no state: the id says what to do, and the message says to what.
//! Messages outlive releases, so an id keeps its meaning for good.

use serde_json::{Value, json};

use crate::command::{Action, Button, Command, Link};
use crate::phrase::Language;
use crate::report::Messages;

const VERSION: &str = "v1:";
/// The menu of texts for a request's first input.
pub const MENU: &str = "v1:menu";
/// The buttons in a row that fits a phone.
const ROW: usize = 3;

fn name(action: &Action) -> &str {
    match action {
        Action::Edit => "edit",
        Action::Compare => "compare",
        Action::Details => "details",
        Action::Watch => "watch",
        Action::Fix => "fix",
        Action::Run(id) => id,
    }
}

pub fn action(id: &str) -> Option<Action> {
    let id = id.strip_prefix(VERSION)?;
    let shared = [Action::Edit, Action::Compare, Action::Details, Action::Watch, Action::Fix];
    Some(shared.into_iter().find(|it| name(it) == id).unwrap_or_else(|| Action::Run(id.to_owned())))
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

pub fn of_actions(actions: &[Action], messages: &Messages, language: Language) -> Vec<Value> {
    let of_action = |action: &Action| {
        let (id, runs) = (name(action), matches!(action, Action::Fix | Action::Run(_)));
        button(&format!("{VERSION}{id}"), &messages.named(language, "button", id), runs)
    };
    rows(actions, of_action).collect()
}

/// The row with the command's menu, if it has one.
pub fn menu(command: &Command, language: Language) -> Option<Value> {
    let texts = Some(command.handler.menu(language)).filter(|it| !it.is_empty())?;
    let options = Value::from_iter(texts.iter().map(|it| json!({ "label": it, "value": it })));
    let placeholder = command.messages.named(language, "button", "menu");
    let menu =
        json!({ "type": 3, "custom_id": MENU, "placeholder": placeholder, "options": options });
    Some(json!({ "type": 1, "components": [menu] }))
}

/// Each group starts a row.
pub fn of_links(groups: &[Vec<Button>]) -> Vec<Value> {
    let of_link = |Button { label, link }: &Button| {
        button(&link_id(link), label, matches!(link, Link::Example { .. }))
    };
    groups.iter().flat_map(|group| rows(group, of_link)).collect()
}

fn rows<T>(items: &[T], button: impl Fn(&T) -> Value) -> impl Iterator<Item = Value> {
    let row = move |row: &[T]| json!({ "type": 1, "components": Value::from_iter(row.iter().map(&button)) });
    items.chunks(ROW).map(row)
}

/// One that runs something stands out.
fn button(id: &str, label: &str, runs: bool) -> Value {
    json!({ "type": 2, "style": if runs { 1 } else { 2 }, "custom_id": id, "label": label })
}
