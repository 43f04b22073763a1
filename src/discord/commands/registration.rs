//! Slash commands as poise routes them and as Discord registers them.

use std::sync::Arc;

use anyhow::Error;
use poise::serenity_prelude::{
    AutocompleteChoice, CommandOptionType, CreateAutocompleteResponse, CreateCommand,
    CreateCommandOption, CreateInteractionResponse, InstallationContext, InteractionContext,
    Message, Permissions, ResolvedOption, ResolvedValue,
};
use poise::{ContextMenuCommandAction, FrameworkError};

use super::access;
use super::slash::{Arguments, Audience, FILE_SIZE, MESSAGE, Slash, UKRAINIAN};
use crate::discord::message;
use crate::discord::responder::Responder;
use crate::phrase::Language;

const MOST_CHOICES: usize = 25;
const LONGEST_CHOICE: usize = 100;

pub type PoiseCommand = poise::Command<Responder, Error>;
type Context<'a> = poise::ApplicationContext<'a, Responder, Error>;

/// poise cannot carry an option's range, so the definitions get their options from serenity's builders.
pub fn build(
    slashes: Vec<Slash>,
    has_user_install: bool,
) -> (Vec<PoiseCommand>, Vec<CreateCommand>) {
    let slashes: Vec<_> = slashes.into_iter().map(Arc::new).collect();
    let top = |slash: &Slash| slash.id.split(' ').next().unwrap_or_default();
    let (mut commands, mut definitions) = (Vec::new(), Vec::new());
    for family in slashes.chunk_by(|a, b| top(a) == top(b) && a.is_menu == b.is_menu) {
        let first = &family[0];
        let mut command = if first.is_menu {
            menu_command(first)
        } else {
            poise_command(top(first), top(first), first)
        };
        restrict(&mut command, first.audience, has_user_install);
        if let Some(definition) = command.create_as_context_menu_command() {
            // poise leaves out the translated name.
            let name = first.messages.named(Language::Ukrainian, "menu", first.id);
            definitions.push(definition.name_localized(UKRAINIAN, name));
        }
        let mut options = first.options.clone();
        if first.id != command.name {
            let subcommand = |slash: &Arc<Slash>| {
                let name = slash.id.rsplit(' ').next().unwrap_or_default();
                (poise_command(name, slash.id, slash), subcommand_option(name, slash))
            };
            (command.subcommands, options) = family.iter().map(subcommand).unzip();
        }
        definitions.extend(command.create_as_slash_command().map(|it| it.set_options(options)));
        commands.push(command);
    }
    (commands, definitions)
}

fn poise_command(name: &'static str, id: &str, slash: &Arc<Slash>) -> PoiseCommand {
    let ukrainian = |text: String| vec![(UKRAINIAN.into(), text.into())].into();
    PoiseCommand {
        name: name.into(),
        name_localizations: ukrainian(slash.messages.name(Language::Ukrainian, name)),
        description: Some(slash.messages.about(Language::English, id, None).into()),
        description_localizations: ukrainian(slash.messages.about(Language::Ukrainian, id, None)),
        slash_action: Some(|ctx| {
            Box::pin(async move {
                run(ctx, arguments(ctx.args))
                    .await
                    .map_err(|it| FrameworkError::new_command(ctx.into(), it))
            })
        }),
        custom_data: Box::new(Arc::clone(slash)),
        ..PoiseCommand::default()
    }
}

fn menu_command(slash: &Arc<Slash>) -> PoiseCommand {
    PoiseCommand {
        name: slash.id.into(),
        context_menu_name: Some(slash.messages.named(Language::English, "menu", slash.id).into()),
        context_menu_action: Some(ContextMenuCommandAction::Message(|ctx, target| {
            Box::pin(async move {
                let arguments = Arguments::from([(MESSAGE.to_owned(), text_of(ctx, &target))]);
                run(ctx, arguments).await.map_err(|it| FrameworkError::new_command(ctx.into(), it))
            })
        })),
        custom_data: Box::new(Arc::clone(slash)),
        ..PoiseCommand::default()
    }
}

/// The bot's own message may have its replay line in an embed.
fn text_of(ctx: Context<'_>, target: &Message) -> String {
    match message::overflow_in(target) {
        Some(line) if target.application_id == Some(ctx.interaction.application_id) => {
            line.to_owned()
        }
        _ => target.content.clone(),
    }
}

fn subcommand_option(name: &str, slash: &Slash) -> CreateCommandOption {
    let about = |language| slash.messages.about(language, slash.id, None);
    CreateCommandOption::new(CommandOptionType::SubCommand, name, about(Language::English))
        .name_localized(UKRAINIAN, slash.messages.name(Language::Ukrainian, name))
        .description_localized(UKRAINIAN, about(Language::Ukrainian))
        .set_sub_options(slash.options.clone())
}

fn restrict(command: &mut PoiseCommand, audience: Audience, has_user_install: bool) {
    let mut installs = vec![InstallationContext::Guild];
    let mut places = vec![InteractionContext::Guild];
    match audience {
        Audience::Everyone => {
            places.push(InteractionContext::BotDm);
            installs.extend(has_user_install.then_some(InstallationContext::User));
            places.extend(has_user_install.then_some(InteractionContext::PrivateChannel));
        }
        Audience::Members => {}
        Audience::Managers => command.default_member_permissions = Permissions::MANAGE_GUILD,
    }
    (command.install_context, command.interaction_context) = (Some(installs), Some(places));
}

fn arguments(options: &[ResolvedOption]) -> Arguments {
    let argument = |option: &ResolvedOption| {
        let value = match option.value {
            ResolvedValue::String(text) | ResolvedValue::Autocomplete { value: text, .. } => {
                text.to_owned()
            }
            ResolvedValue::Integer(number) => number.to_string(),
            ResolvedValue::Number(number) => number.to_string(),
            ResolvedValue::Boolean(flag) => flag.to_string(),
            ResolvedValue::Attachment(file) => file.url.clone(),
            _ => return None,
        };
        Some((option.name.to_owned(), value))
    };
    let size = |option: &ResolvedOption| match option.value {
        ResolvedValue::Attachment(file) => Some((FILE_SIZE.to_owned(), file.size.to_string())),
        _ => None,
    };
    options.iter().filter_map(argument).chain(options.iter().filter_map(size)).collect()
}

async fn run(ctx: Context<'_>, arguments: Arguments) -> anyhow::Result<()> {
    let responder = ctx.data();
    let Some(slash) = ctx.command().custom_data.downcast_ref::<Arc<Slash>>() else { return Ok(()) };
    if let Some(focused) = ctx.interaction.data.autocomplete() {
        return complete(responder, Arc::clone(slash), focused.name.to_owned(), arguments).await;
    }
    match access::refusal(responder, slash.audience) {
        Some(refusal) => responder.reply_private(refusal).await,
        None => (slash.run)(responder.clone(), arguments).await,
    }
}

async fn complete(
    responder: &Responder,
    slash: Arc<Slash>,
    focused: String,
    arguments: Arguments,
) -> anyhow::Result<()> {
    let fits = |text: &str| text.encode_utf16().count() <= LONGEST_CHOICE && !text.contains('\n');
    let choices = match arguments.get(&focused) {
        Some(typed) if fits(typed) => {
            responder.run_blocking(move |cx| (slash.complete)(&focused, &arguments, cx)).await?
        }
        _ => None,
    };
    let choices = choices.into_iter().flatten().filter(|choice| fits(choice)).take(MOST_CHOICES);
    // Label and value are the same, since clients sometimes send the label.
    let choices = choices.map(|choice| AutocompleteChoice::new(choice.clone(), choice)).collect();
    let response = CreateAutocompleteResponse::new().set_choices(choices);
    Ok(responder.delivery.respond(CreateInteractionResponse::Autocomplete(response)).await?)
}
