//! Buttons keep no state: the id says what to do, and the message says to what.

use anyhow::Result;
use poise::serenity_prelude::{ButtonStyle, ComponentInteraction, CreateActionRow, CreateButton};

use super::exchange::{Exchange, Place};
use super::{forms, message};
use crate::answer::{Action, Tip, with_room_to_compare};
use crate::phrase::Language;
use crate::report::{Report, say};

/// Messages outlive releases, so an id keeps its meaning for good.
const IDS: [(&str, Action); 8] = [
    ("v1:edit", Action::Edit),
    ("v1:compare", Action::Compare),
    ("v1:details", Action::Details),
    ("v1:fix", Action::Fix),
    ("v1:advice:reorder", Action::Advice(Tip::Reorder)),
    ("v1:advice:lodestone", Action::Advice(Tip::Lodestone)),
    ("v1:advice:help", Action::Advice(Tip::Help)),
    ("v1:how-many", Action::HowMany),
];

fn action(id: &str) -> Option<Action> {
    IDS.iter().find(|(known, _)| *known == id).map(|&(_, action)| action)
}

fn button(action: Action, language: Language) -> Option<CreateButton> {
    let (label, style) = match action {
        Action::Edit => (say!(language, "button-edit"), ButtonStyle::Secondary),
        Action::Compare => (say!(language, "button-compare"), ButtonStyle::Secondary),
        Action::Details => (say!(language, "button-details"), ButtonStyle::Secondary),
        Action::Fix => (say!(language, "button-fix"), ButtonStyle::Primary),
        Action::Advice(Tip::Reorder) => (say!(language, "button-reorder"), ButtonStyle::Primary),
        Action::Advice(Tip::Lodestone) => {
            (say!(language, "button-lodestone"), ButtonStyle::Primary)
        }
        Action::Advice(Tip::Help) => (say!(language, "button-help"), ButtonStyle::Primary),
        Action::HowMany => (say!(language, "button-how-many"), ButtonStyle::Primary),
    };
    let (id, _) = IDS.iter().find(|(_, known)| *known == action)?;
    Some(CreateButton::new(*id).label(label).style(style))
}

/// Three to a row, which is what fits a phone.
pub fn rows(actions: &[Action], language: Language) -> Vec<CreateActionRow> {
    let row = |actions: &[Action]| {
        CreateActionRow::Buttons(
            actions.iter().filter_map(|&action| button(action, language)).collect(),
        )
    };
    actions.chunks(3).map(row).collect()
}

pub async fn pressed(exchange: Exchange, click: &ComponentInteraction) -> Result<()> {
    let request = message::request_in(&click.message)
        .filter(|request| exchange.bot.desk.offers.contains(&request.topic.offer()));
    let language = exchange.language();
    match action(&click.data.custom_id).zip(request) {
        None => stale(&exchange).await,
        Some((Action::Edit, request)) => {
            exchange.respond(forms::form(&request, forms::Purpose::Edit, language)).await
        }
        Some((Action::Compare, request)) => {
            exchange
                .respond(forms::form(
                    &with_room_to_compare(request),
                    forms::Purpose::Compare,
                    language,
                ))
                .await
        }
        Some((action @ Action::Details, request)) => {
            exchange.answer(request, Some(action), Place::Private).await
        }
        Some((action, request)) => exchange.answer(request, Some(action), Place::Public).await,
    }
}

pub async fn stale(exchange: &Exchange) -> Result<()> {
    let language = exchange.language();
    exchange.tell(Report::brief(say!(language, "stale-title"), [say!(language, "stale")])).await
}

/// Reads any text as a button's id, a form's id and a replay line, and checks that the last is stable.
pub fn fuzz_button(text: &str) {
    let _ = (action(text), forms::read_id(text));
    if let Some(request) = message::request_of(text) {
        let _ = forms::form(
            &with_room_to_compare(request.clone()),
            forms::Purpose::Compare,
            Language::English,
        );
        assert_eq!(message::request_of(&request.to_string()), Some(request));
    }
}
