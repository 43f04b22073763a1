//! Autocomplete.

use poise::serenity_prelude::{AutocompleteChoice, CreateAutocompleteResponse, ResolvedValue};

use super::Context;
use crate::answer::{self, Request, Topic};
use crate::discord::exchange::Exchange;
use crate::phrase::Choice;

const MOST_CHOICES: usize = 25;
const LONGEST_CHOICE: usize = 100;

fn fits(text: &str) -> bool {
    text.encode_utf16().count() <= LONGEST_CHOICE
}

/// Label and value are the same, since clients sometimes send the label.
fn offer(choices: Vec<String>) -> CreateAutocompleteResponse {
    let choices = choices
        .into_iter()
        .filter(|choice| fits(choice) && !choice.contains('\n'))
        .take(MOST_CHOICES);
    CreateAutocompleteResponse::new().set_choices(
        choices.map(|choice| AutocompleteChoice::new(choice.clone(), choice)).collect(),
    )
}

/// For an input of the command that is being typed. `/builds save` takes a plan's build.
pub async fn input(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    if !fits(typed) {
        return offer(Vec::new());
    }
    let topic = Topic::from_id(&ctx.command().qualified_name).unwrap_or(Topic::Plan);
    let request = ctx.args.iter().fold(Request::new(topic, []), |request, option| {
        match (option.name, &option.value) {
            ("side" | "balance", ResolvedValue::String(value)) => {
                request.option(option.name, Some(value))
            }
            _ => request,
        }
    });
    let focused = ctx.interaction.data.autocomplete().map(|option| option.name);
    let field = topic.inputs().iter().position(|&name| Some(name) == focused).unwrap_or(0);
    let text = typed.to_owned();
    let complete = move |cx: &answer::Context| answer::complete(&request, field, &text, cx);
    let choices = Exchange::from(ctx).quickly(typed.to_owned(), complete).await;
    let choices = choices
        .inspect_err(|error| tracing::error!("failed to autocomplete: {:?}", error.to_string()));
    offer(choices.ok().flatten().unwrap_or_default())
}

#[expect(clippy::unused_async, reason = "poise awaits it")]
pub async fn saved_name(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    offer(Exchange::from(ctx).context().saved_names(typed))
}
