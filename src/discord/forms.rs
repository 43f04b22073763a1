//! Forms: one field for each input of a request, and one for its options.
//! Where that is one too many, the options follow the last input in its field.

use anyhow::Result;
use poise::serenity_prelude::{
    ActionRowComponent, CreateActionRow, CreateInputText, CreateInteractionResponse, CreateModal,
    InputTextStyle, Message, MessageFlags, MessageInteractionMetadata, ModalInteraction,
};

use super::delivery::Place;
use super::responder::Responder;
use crate::command::{Command, Games, Request};
use crate::phrase::{Choice, Language, choices};

const OPTIONS: &str = "options";
const MOST_FIELDS: usize = 5;
/// Comes before the options in a field that they share with an input.
const OPTIONS_MARK: &str = "options:";
const LONGEST_HINT: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Edit,
    Compare,
}

choices!(Purpose { Edit => "edit", Compare => "compare" });

pub fn read_id(games: &Games, id: &str) -> Option<(Purpose, &'static Command)> {
    let (purpose, command) = id.strip_prefix("v1:form:")?.split_once(':')?;
    Purpose::from_id(purpose).zip(games.command(command))
}

pub fn form(
    mut request: Request,
    purpose: Purpose,
    language: Language,
) -> CreateInteractionResponse {
    if purpose == Purpose::Compare {
        request = (request.command.comparison)(request);
        request.inputs.push(String::new());
    }
    let command = request.command;
    let label = |name| command.messages.field(language, command.id, name);
    let field = |name: &str, label: String, value: &str, is_required| {
        let field =
            CreateInputText::new(InputTextStyle::Paragraph, label, name).required(is_required);
        if value.is_empty() { field } else { field.value(value) }
    };
    let inputs = command.inputs.iter().zip(&request.inputs).enumerate();
    let inputs = inputs.map(|(at, (input, text))| {
        if at + 1 < MOST_FIELDS {
            return field(input.id, label(input.id), text, input.is_required || at == 0);
        }
        let label = format!("{} · {}", label(input.id), label(OPTIONS));
        field(input.id, label, &format!("{text}\n{OPTIONS_MARK} {}", request.options_text()), false)
    });
    let names: Vec<_> = command.options.iter().map(|option| format!("{}:", option.id)).collect();
    let mut hints = (1..=names.len()).rev().map(|count| names[..count].join(" "));
    let options = hints.find(|hint| hint.len() <= LONGEST_HINT).map(|hint| {
        field(OPTIONS, label(OPTIONS), &request.options_text(), false).placeholder(hint)
    });
    let title = command.messages.named(language, "form", purpose.id());
    let form = CreateModal::new(format!("v1:form:{}:{}", purpose.id(), command.id), title);
    let rows = inputs.chain(options).take(MOST_FIELDS).map(CreateActionRow::InputText).collect();
    CreateInteractionResponse::Modal(form.components(rows))
}

pub async fn submitted(responder: Responder, form: &ModalInteraction) -> Result<()> {
    let Some((purpose, command)) = read_id(&responder.bot.games, &form.data.custom_id) else {
        return responder.stale().await;
    };
    let value = |name: &str| {
        form.data.components.iter().flat_map(|row| &row.components).find_map(|component| {
            let ActionRowComponent::InputText(input) = component else { return None };
            let text = input.value.as_deref().map(str::trim).filter(|text| !text.is_empty());
            text.filter(|_| input.custom_id == name).map(str::to_owned)
        })
    };
    let request = read_fields(command, value);
    let is_own = |message| is_public_answer_to(message, responder.member.id);
    let is_over = purpose == Purpose::Edit && form.message.as_deref().is_some_and(is_own);
    responder.answer(request, if is_over { Place::Over } else { Place::Public }).await
}

/// `value` gives a field's text by its id, unless it is empty.
fn read_fields(command: &'static Command, value: impl Fn(&str) -> Option<String>) -> Request {
    let shared_id = command.inputs.get(MOST_FIELDS - 1).map(|input| input.id);
    let shared = shared_id.and_then(&value).unwrap_or_default();
    let (last, options) = shared.rsplit_once(OPTIONS_MARK).unwrap_or((&shared, ""));
    let last = Some(last.trim()).filter(|text| !text.is_empty());
    let input = |id: &str| if Some(id) == shared_id { last.map(str::to_owned) } else { value(id) };
    let form_options = value(OPTIONS).unwrap_or_else(|| options.trim().to_owned());
    Request { form_options, ..Request::from_arguments(command, input) }
}

fn is_public_answer_to(message: &Message, user: u64) -> bool {
    let asker = match message.interaction_metadata.as_deref() {
        Some(MessageInteractionMetadata::Command(origin)) => &origin.user,
        Some(MessageInteractionMetadata::Component(origin)) => &origin.user,
        Some(MessageInteractionMetadata::ModalSubmit(origin)) => &origin.user,
        _ => return false,
    };
    asker.id == user && !message.flags.unwrap_or_default().contains(MessageFlags::EPHEMERAL)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use serde_json::Value;

    use super::*;
    use crate::games;
    use crate::games::tests::{answer, context};

    /// The replay line of the answer to a form, once `typed` is put at the start of its last field.
    fn sent(line: &str, purpose: Purpose, typed: &str) -> String {
        let form = form(answer(line).replay.unwrap(), purpose, Language::English);
        let form = serde_json::to_value(form).unwrap();
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let rows = form["data"]["components"].as_array().unwrap().iter();
        let fields = rows.map(|row| &row["components"][0]);
        let mut fields: BTreeMap<_, _> =
            fields.map(|it| (text(&it["custom_id"]), text(&it["value"]))).collect();
        assert_eq!(Vec::from_iter(fields.keys()), ["a", "b", "c", "d", "e"]);
        fields.get_mut("e").unwrap().insert_str(0, typed);
        let command = games::all().command("compare").unwrap();
        let request = read_fields(command, |id| fields.get(id).cloned());
        let answer = crate::command::ask(request, &context(Language::English)).finish().unwrap();
        answer.replay.unwrap().to_string()
    }

    #[test]
    fn five_builds_and_their_options_fit_five_fields() {
        let four = "/compare a:wall b:gate c:ark d:rax walk=2";
        let replay = |line: &str| answer(line).replay.unwrap().to_string();
        let five = format!("{four} e:cabal / zombie nonstop mana:700 at:2:00");
        assert_eq!(sent(&five, Purpose::Edit, ""), replay(&five));
        let four = format!("{four} mana:700 at:2:00");
        assert_eq!(sent(&four, Purpose::Compare, "cabal / zombie nonstop"), replay(&five));
        assert_eq!(sent(&four, Purpose::Compare, ""), replay(&four));
    }
}
