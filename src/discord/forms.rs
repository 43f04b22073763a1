//! Forms: one field for each input of a request, and one for its options.

use anyhow::Result;
use poise::serenity_prelude::{
    ActionRowComponent, CreateActionRow, CreateInputText, CreateInteractionResponse, CreateModal,
    InputTextStyle, Message, MessageFlags, MessageInteractionMetadata, ModalInteraction,
};

use super::buttons;
use super::exchange::{Exchange, Place};
use crate::answer::{Request, Topic};
use crate::phrase::{Choice, Language, choices};
use crate::report::{field_label, say};

const OPTIONS: &str = "options";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Edit,
    Compare,
}

choices!(Purpose { Edit => "edit", Compare => "compare" });

pub fn read_id(id: &str) -> Option<(Purpose, Topic)> {
    let (purpose, topic) = id.strip_prefix("v1:form:")?.split_once(':')?;
    Purpose::from_id(purpose).zip(Topic::from_id(topic))
}

pub fn form(request: &Request, purpose: Purpose, language: Language) -> CreateInteractionResponse {
    let field = |name: &str, style, value: &str, is_required| {
        let input =
            CreateInputText::new(style, field_label(language, name), name).required(is_required);
        if value.is_empty() { input } else { input.value(value) }
    };
    let inputs = request.topic.inputs().iter().zip(&request.inputs).enumerate();
    // A comparison may drop its third and fourth builds.
    let inputs =
        inputs.map(|(at, (name, text))| field(name, InputTextStyle::Paragraph, text, at < 2));
    let hint: Vec<_> = request.topic.options().iter().map(|name| format!("{name}:")).collect();
    // Discord allows a hint 100 characters.
    let hint =
        (0..=hint.len()).rev().map(|count| hint[..count].join(" ")).find(|it| it.len() <= 100);
    let options = field(OPTIONS, InputTextStyle::Paragraph, &request.options, false)
        .placeholder(hint.unwrap_or_default());
    let has_options = !request.topic.options().is_empty();
    let title = match purpose {
        Purpose::Edit => say!(language, "form-edit"),
        Purpose::Compare => say!(language, "form-compare"),
    };
    let form = CreateModal::new(format!("v1:form:{}:{}", purpose.id(), request.topic.id()), title);
    CreateInteractionResponse::Modal(form.components(
        inputs.chain(has_options.then_some(options)).map(CreateActionRow::InputText).collect(),
    ))
}

pub async fn submitted(exchange: Exchange, form: &ModalInteraction) -> Result<()> {
    let Some((purpose, topic)) = read_id(&form.data.custom_id) else {
        return buttons::stale(&exchange).await;
    };
    let value = |name: &str| {
        form.data.components.iter().flat_map(|row| &row.components).find_map(|component| {
            match component {
                ActionRowComponent::InputText(input) if input.custom_id == name => {
                    Some(input.value.as_deref().unwrap_or_default().trim().to_owned())
                }
                _ => None,
            }
        })
    };
    let inputs = topic
        .inputs()
        .iter()
        .enumerate()
        .filter_map(|(at, name)| value(name).filter(|text| at < 2 || !text.is_empty()));
    let request =
        Request { options: value(OPTIONS).unwrap_or_default(), ..Request::new(topic, inputs) };
    let is_own = purpose == Purpose::Edit
        && form
            .message
            .as_deref()
            .is_some_and(|message| is_public_answer_to(message, exchange.member.id));
    exchange.answer(request, None, if is_own { Place::Over } else { Place::Public }).await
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
