//! Where gateway events go, and what happens when their handling fails.

use std::sync::Arc;

use anyhow::{Error, Result};
use poise::serenity_prelude::{
    self as serenity, Event, FullEvent, GuildId, Interaction, ShardManager, UnknownEvent, UserId,
};
use poise::{FrameworkContext, FrameworkError, FrameworkOptions};
use serde::Deserialize;
use serde_json::Value;
use tokio_util::task::TaskTracker;

use super::commands::Command;
use super::decode::{self, Envelope};
use super::delivery::{Delivery, Undelivered};
use super::exchange::{self, Exchange};
use super::{Bot, buttons, forms, servers};

/// Handles each event in a task of its own, tracked for a graceful stop and guarded against panics.
pub struct Dispatcher {
    options: FrameworkOptions<Arc<Bot>, Error>,
    bot: Arc<Bot>,
    manager: Arc<ShardManager>,
    tasks: TaskTracker,
}

impl Dispatcher {
    pub fn new(
        mut commands: Vec<Command>,
        bot: &Arc<Bot>,
        manager: &Arc<ShardManager>,
        tasks: &TaskTracker,
    ) -> Arc<Self> {
        poise::set_qualified_names(&mut commands);
        let options = FrameworkOptions {
            commands,
            manual_cooldowns: true,
            on_error: |error| Box::pin(failed(error)),
            event_handler: |framework, event| Box::pin(control_used(framework.user_data, event)),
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
        let (this, ctx) = (Arc::clone(self), ctx.clone());
        let exchange = Exchange::of(&self.bot, &interaction);
        let handling = tokio::spawn(async move {
            let framework = FrameworkContext {
                serenity_context: &ctx,
                // Only prefix commands need it.
                bot_id: UserId::default(),
                options: &this.options,
                user_data: &this.bot,
                shard_manager: &this.manager,
            };
            poise::dispatch_event(framework, FullEvent::InteractionCreate { interaction }).await;
        });
        self.tasks.spawn(async {
            if let Err(panic) = handling.await {
                apologise(exchange, panic.into()).await;
            }
        });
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
        let language = exchange::language_of(&envelope.locale);
        self.tasks.spawn(async move {
            exchange::apologise(&delivery, language, envelope.is_autocomplete()).await;
        });
    }
}

/// Buttons and forms. poise routes slash commands and their autocomplete.
async fn control_used(bot: &Arc<Bot>, event: &FullEvent) -> Result<()> {
    match event {
        FullEvent::InteractionCreate { interaction: Interaction::Component(click) } => {
            buttons::pressed(Exchange::click(bot, click), click).await
        }
        FullEvent::InteractionCreate { interaction: Interaction::Modal(form) } => {
            forms::submitted(Exchange::form(bot, form), form).await
        }
        _ => Ok(()),
    }
}

async fn failed(error: FrameworkError<'_, Arc<Bot>, Error>) {
    let exchange = match (&error, error.ctx()) {
        (_, Some(poise::Context::Application(ctx))) => Some(Exchange::from(ctx)),
        (FrameworkError::UnknownInteraction { framework, interaction, .. }, _) => {
            Some(Exchange::command(framework.user_data, interaction))
        }
        (
            FrameworkError::EventHandler {
                framework,
                event: FullEvent::InteractionCreate { interaction },
                ..
            },
            _,
        ) => Exchange::of(framework.user_data, interaction),
        _ => None,
    };
    let error = match error {
        FrameworkError::Command { error, .. } | FrameworkError::EventHandler { error, .. } => error,
        other => Error::msg(other.to_string()),
    };
    apologise(exchange, error).await;
}

async fn apologise(exchange: Option<Exchange>, error: Error) {
    // Quoted, since it may hold what a user typed.
    tracing::error!("failed to handle an event: {:?}", format!("{error:#}"));
    let is_too_late = matches!(error.downcast_ref(), Some(Undelivered::TooLate));
    if let Some(exchange) = exchange.filter(|_| !is_too_late) {
        exchange.apologise().await;
    }
}
