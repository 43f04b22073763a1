//! What a command takes from poise's context.

use std::sync::Arc;

use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse, ResolvedValue};

use crate::command::Context;
use crate::discord::interaction::{Bot, Origin, Responder};

const MAX_CHOICES: usize = 25;
const LONGEST_CHOICE: usize = 100;

pub type Ctx<'a> = poise::ApplicationContext<'a, Arc<Bot>, anyhow::Error>;
pub type PoiseCommand = poise::Command<Arc<Bot>, anyhow::Error>;

/// Returns the invocation's responder, and makes it on first use. The error handler gets the same
/// one, and so knows what the command has already sent.
pub async fn responder(ctx: Ctx<'_>) -> Responder {
    if let Some(responder) = ctx.invocation_data::<Responder>().await {
        return responder.clone();
    }
    let responder = Responder::new(ctx.data(), Origin::from(ctx.interaction));
    ctx.set_invocation_data(responder.clone()).await;
    responder
}

/// Answers an autocomplete with the choices that `complete` returns for `typed`, leaving out those
/// that do not fit Discord's limits.
pub async fn offer(
    ctx: Ctx<'_>,
    typed: &str,
    complete: impl FnOnce(&str, &Context) -> Vec<String> + Send + 'static,
) -> CreateAutocompleteResponse {
    let fits =
        |text: &String| text.encode_utf16().count() <= LONGEST_CHOICE && !text.contains('\n');
    let Some(typed) = Some(typed.to_owned()).filter(fits) else {
        return CreateAutocompleteResponse::new();
    };
    let choices = responder(ctx).await.complete(move |cx| complete(&typed, cx)).await;
    // A choice's label is its value, since clients sometimes send the label.
    let choices = choices.into_iter().filter(fits).take(MAX_CHOICES).map(AutocompleteChoice::from);
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}

/// The arguments of a command whose options come from a table, each as it would be typed.
pub struct Arguments(Vec<Argument>);

struct Argument {
    name: String,
    value: String,
    is_focused: bool,
}

impl Arguments {
    pub fn of(ctx: Ctx) -> Self {
        let arguments = ctx.args.iter().filter_map(|option| {
            let value = match option.value {
                ResolvedValue::String(value) | ResolvedValue::Autocomplete { value, .. } => {
                    value.to_owned()
                }
                ResolvedValue::Boolean(flag) => flag.to_string(),
                ResolvedValue::Integer(number) => number.to_string(),
                ResolvedValue::Number(number) => number.to_string(),
                _ => return None,
            };
            let is_focused = matches!(option.value, ResolvedValue::Autocomplete { .. });
            Some(Argument { name: option.name.to_owned(), value, is_focused })
        });
        Self(arguments.collect())
    }

    pub fn get(&self, name: &str) -> Option<String> {
        self.0.iter().find(|argument| argument.name == name).map(|argument| argument.value.clone())
    }

    /// The name of the argument that is being typed during an autocomplete.
    pub fn focused(&self) -> Option<&str> {
        self.0.iter().find(|argument| argument.is_focused).map(|argument| argument.name.as_str())
    }
}
