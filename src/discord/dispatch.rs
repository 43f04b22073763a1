//! Where gateway events go, and what happens when their handling fails.

use std::sync::Arc;

use anyhow::Error;
use poise::serenity_prelude::{
    self as serenity, Event, FullEvent, GuildId, Interaction, ShardManager, UnknownEvent, UserId,
};
use poise::{FrameworkContext, FrameworkError, FrameworkOptions};
use serde::Deserialize;
use serde_json::Value;
use tokio_util::task::TaskTracker;

use super::bot::Bot;
use super::commands::PoiseCommand;
use super::decode::{self, Envelope};
use super::delivery::{Delivery, Undelivered};
use super::responder::{self, Responder};
use super::{buttons, forms, servers};

/// Handles each interaction in a task of its own, tracked for a graceful stop and guarded against panics.
pub struct Dispatcher {
    options: FrameworkOptions<Responder, Error>,
    bot: Arc<Bot>,
    manager: Arc<ShardManager>,
    tasks: TaskTracker,
}

impl Dispatcher {
    pub fn new(
        commands: Vec<PoiseCommand>,
        bot: &Arc<Bot>,
        manager: &Arc<ShardManager>,
        tasks: &TaskTracker,
    ) -> Arc<Self> {
        let options = FrameworkOptions {
            commands,
            manual_cooldowns: true,
            on_error: |error| Box::pin(command_failed(error)),
            ..Default::default()
        };
        Arc::new(Self { options, bot: bot.clone(), manager: manager.clone(), tasks: tasks.clone() })
    }

    pub fn dispatch(self: &Arc<Self>, ctx: &serenity::Context, event: &Event) {
        let bot = &self.bot;
        match event {
            Event::InteractionCreate(event) => self.interaction(ctx, event.interaction.clone()),
            Event::Ready(event) => servers::ready(bot, &event.ready),
            Event::GuildCreate(event) => servers::joined(bot, event.guild.id),
            Event::GuildDelete(event) if !event.guild.unavailable => {
                servers::left(bot, event.guild.id)
            }
            Event::Unknown(UnknownEvent { kind, value, .. }) => match kind.as_str() {
                "INTERACTION_CREATE" => self.undecoded(ctx, value),
                "GUILD_CREATE" => {
                    GuildId::deserialize(&value["id"]).map_or((), |id| servers::joined(bot, id))
                }
                "READY" => tracing::error!("cannot decode Discord's READY; upgrade Magnetite"),
                _ => {}
            },
            _ => {}
        }
    }

    fn interaction(self: &Arc<Self>, ctx: &serenity::Context, interaction: Interaction) {
        if let Some(server) = servers::authoriser(&interaction) {
            servers::authorised(&self.bot, server);
        }
        let Some(responder) = Responder::new(&self.bot, &interaction) else { return };
        let handling =
            tokio::spawn(Arc::clone(self).handle(ctx.clone(), responder.clone(), interaction));
        self.tasks.spawn(async move {
            if let Err(error) = handling.await.unwrap_or_else(|panic| Err(panic.into())) {
                failed(&responder, &error).await;
            }
        });
    }

    async fn handle(
        self: Arc<Self>,
        ctx: serenity::Context,
        responder: Responder,
        interaction: Interaction,
    ) -> anyhow::Result<()> {
        let command = match interaction {
            Interaction::Component(click) => return buttons::pressed(responder, &click).await,
            Interaction::Modal(form) => return forms::submitted(responder, &form).await,
            // A command does its own autocomplete, so that the reply is retried like any other.
            Interaction::Command(command) | Interaction::Autocomplete(command) => command,
            _ => return Ok(()),
        };
        let framework = FrameworkContext {
            serenity_context: &ctx,
            // Only prefix commands need it.
            bot_id: UserId::default(),
            options: &self.options,
            user_data: &responder,
            shard_manager: &self.manager,
        };
        let interaction = Interaction::Command(command);
        poise::dispatch_event(framework, FullEvent::InteractionCreate { interaction }).await;
        Ok(())
    }

    fn undecoded(self: &Arc<Self>, ctx: &serenity::Context, payload: &Value) {
        let error = match decode::interaction(payload.clone()) {
            Ok(interaction) => return self.interaction(ctx, interaction),
            Err(error) => error.to_string(),
        };
        let Ok(envelope) = Envelope::deserialize(payload) else {
            return tracing::error!("cannot decode an interaction, nor reply to it");
        };
        tracing::error!("cannot decode an interaction: {:?}", error.replace(&envelope.token, "…"));
        let delivery = Delivery::new(&self.bot.uplink, envelope.id, &envelope.token);
        let language = responder::language_of(&envelope.locale);
        self.tasks.spawn(async move {
            responder::apologise(&delivery, language, envelope.is_autocomplete()).await;
        });
    }
}

async fn command_failed(error: FrameworkError<'_, Responder, Error>) {
    let responder = match (&error, error.ctx()) {
        (_, Some(ctx)) => ctx.data(),
        (FrameworkError::UnknownInteraction { framework, .. }, _) => framework.user_data,
        _ => return,
    };
    match error {
        FrameworkError::Command { error, .. } => failed(responder, &error).await,
        other => failed(responder, &Error::msg(other.to_string())).await,
    }
}

async fn failed(responder: &Responder, error: &Error) {
    // Quoted, since it may hold what a user typed.
    tracing::error!("failed to handle an interaction: {:?}", format!("{error:#}"));
    if !matches!(error.downcast_ref(), Some(Undelivered::TooLate)) {
        responder.apologise().await;
    }
}
