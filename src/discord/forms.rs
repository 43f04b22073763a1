//! Forms: one field for each input of a request, and one for its options.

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
    let field = |name: &str, value: &str, is_required| {
        let label = command.messages.named(language, "field", name);
        let field =
            CreateInputText::new(InputTextStyle::Paragraph, label, name).required(is_required);
        if value.is_empty() { field } else { field.value(value) }
    };
    let inputs = command.inputs.iter().zip(&request.inputs).enumerate();
    let inputs =
        inputs.map(|(at, (input, text))| field(input.id, text, input.is_required || at == 0));
    let names: Vec<_> = command.options.iter().map(|option| format!("{}:", option.id)).collect();
    let mut hints = (1..=names.len()).rev().map(|count| names[..count].join(" "));
    let options = hints
        .find(|hint| hint.len() <= LONGEST_HINT)
        .map(|hint| field(OPTIONS, &request.options_text(), false).placeholder(hint));
    let title = command.messages.named(language, "form", purpose.id());
    let form = CreateModal::new(format!("v1:form:{}:{}", purpose.id(), command.id), title);
    let rows = inputs.chain(options).map(CreateActionRow::InputText).collect();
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
    let form_options = value(OPTIONS).unwrap_or_default();
    let request = Request { form_options, ..Request::from_arguments(command, value) };
    let is_own = |message| is_public_answer_to(message, responder.member.id);
    let is_over = purpose == Purpose::Edit && form.message.as_deref().is_some_and(is_own);
    responder.answer(request, if is_over { Place::Over } else { Place::Public }).await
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
