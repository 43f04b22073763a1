//! Sets up the poise framework, and routes the events that are not commands.

use std::sync::Arc;

use anyhow::{Error, Result, anyhow};
use poise::{CommandInteractionType, Framework, FrameworkError, FrameworkOptions};
use serenity::all::{ComponentInteractionDataKind, Event, FullEvent, Interaction};

use super::commands;
use super::connection::Events;
use super::interaction::{Bot, Origin, Responder, buttons, forms};
use super::reply::Posted;
use super::servers;
use crate::store::ServerId;

/// Makes the event handlers for one serenity client.
pub fn events(bot: &Arc<Bot>) -> Events {
    let options = FrameworkOptions {
        commands: commands::for_poise(commands::all(&bot.games)),
        event_handler: |framework, event| Box::pin(on_event(framework.user_data, event)),
        on_error: |error| Box::pin(on_error(error)),
        initialize_owners: false,
        manual_cooldowns: true,
        ..FrameworkOptions::default()
    };
    let (data, observer) = (Arc::clone(bot), Arc::clone(bot));
    let framework = Framework::new(options, |_, _, _| Box::pin(async { Ok(data) }));
    Events::new(framework, &bot.replies).observed_by(move |_, event| observe(&observer, event))
}

/// Handles buttons, menus and forms. They have to work after a restart, so they are routed by their
/// ids and not through a collector, which lives only in memory.
async fn on_event(bot: &Arc<Bot>, event: &FullEvent) -> Result<()> {
    let FullEvent::InteractionCreate { interaction } = event else { return Ok(()) };
    let origin = match interaction {
        Interaction::Component(click) => Origin::from(click),
        Interaction::Modal(form) => Origin::from(form),
        _ => return Ok(()),
    };
    Responder::new(bot, origin).spawn(|responder| on_control(responder, interaction.clone()));
    Ok(())
}

async fn on_control(responder: Responder, interaction: Interaction) -> Result<()> {
    match interaction {
        Interaction::Component(click) => {
            let message = Posted::from(&*click.message);
            match click.data.kind {
                ComponentInteractionDataKind::StringSelect { mut values } => {
                    buttons::chosen(responder, values.pop().unwrap_or_default(), &message).await
                }
                _ => buttons::pressed(responder, &click.data.custom_id, &message).await,
            }
        }
        Interaction::Modal(form) => forms::submitted(responder, &form).await,
        _ => Ok(()),
    }
}

async fn on_error(error: FrameworkError<'_, Arc<Bot>, Error>) {
    let responder = match (&error, error.ctx()) {
        // The check has told the member why.
        (FrameworkError::CommandCheckFailed { error: None, .. }, _) => return,
        (FrameworkError::UnknownInteraction { framework, interaction, .. }, _) => {
            Responder::new(framework.user_data, Origin::from(*interaction))
        }
        (_, Some(poise::Context::Application(ctx)))
            if ctx.interaction_type == CommandInteractionType::Command =>
        {
            commands::responder(ctx).await
        }
        _ => return tracing::error!("{error}"),
    };
    let error = match error {
        FrameworkError::Command { error, .. }
        | FrameworkError::CommandCheckFailed { error: Some(error), .. } => error,
        other => anyhow!(other.to_string()),
    };
    responder.failed(&error).await;
}

/// Tracks which servers have the bot. It also apologises for an interaction that could not be
/// decoded, which poise never sees.
fn observe(bot: &Arc<Bot>, event: &Event) {
    match event {
        Event::Ready(event) => servers::ready(bot, &event.ready),
        Event::GuildCreate(event) => servers::joined(bot, ServerId(event.guild.id.get())),
        Event::GuildDelete(event) if !event.guild.unavailable => {
            servers::left(bot, ServerId(event.guild.id.get()));
        }
        Event::InteractionCreate(event) => {
            let authoriser = match &event.interaction {
                Interaction::Command(command) | Interaction::Autocomplete(command) => {
                    Origin::from(command).authoriser
                }
                Interaction::Component(click) => Origin::from(click).authoriser,
                _ => None,
            };
            authoriser.into_iter().for_each(|server| servers::authorised(bot, server));
        }
        Event::Unknown(event) if event.kind == "GUILD_CREATE" => {
            if let Some(id) = event.value["id"].as_str().and_then(|id| id.parse().ok()) {
                servers::joined(bot, ServerId(id));
            }
        }
        Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
            let error = anyhow!("cannot decode an interaction");
            match Origin::of_undecoded(&event.value).map(|origin| Responder::new(bot, origin)) {
                Some(responder) => responder.spawn(|_| async { Err(error) }),
                None => tracing::error!("{error}, nor reply to it"),
            }
        }
        _ => {}
    }
}
