//! Where gateway events go, and what happens when their handling fails.

use std::sync::Arc;

use poise::FrameworkError;
use poise::serenity_prelude::{self as serenity, FullEvent, Interaction};
use tokio_util::task::TaskTracker;

use super::commands::Command;
use super::exchange::Exchange;
use super::{Bot, buttons, forms, servers};

/// poise's framework, with each event tracked for a graceful stop and guarded against panics.
pub struct Framework {
    poise: Arc<poise::Framework<Arc<Bot>, anyhow::Error>>,
    bot: Arc<Bot>,
    replies: TaskTracker,
}

impl Framework {
    pub fn new(commands: Vec<Command>, bot: Arc<Bot>, replies: TaskTracker) -> Self {
        let options = poise::FrameworkOptions {
            commands,
            initialize_owners: false,
            manual_cooldowns: true,
            on_error: |error| Box::pin(failed(error)),
            event_handler: |framework, event| {
                Box::pin(handle(framework.serenity_context, framework.user_data, event))
            },
            ..Default::default()
        };
        let data = Arc::clone(&bot);
        let poise = poise::Framework::new(options, |_, _, _| Box::pin(async { Ok(data) }));
        Self { poise: Arc::new(poise), bot, replies }
    }
}

#[serenity::async_trait]
impl serenity::Framework for Framework {
    async fn init(&mut self, client: &serenity::Client) {
        if let Some(poise) = Arc::get_mut(&mut self.poise) {
            poise.init(client).await;
        }
    }

    async fn dispatch(&self, ctx: serenity::Context, event: FullEvent) {
        if let FullEvent::InteractionCreate { interaction } = &event
            && let Some(server) = servers::authoriser(interaction)
        {
            servers::authorised(&self.bot, server);
        }
        // Each server sends one at start-up. Thousands of them would pile up as tasks.
        if matches!(&event, FullEvent::GuildCreate { guild, .. } if !servers::is_away(&self.bot, guild.id))
        {
            return;
        }
        let _under_way = self.replies.token();
        let exchange = exchange_of(&ctx, &self.bot, &event);
        let poise = Arc::clone(&self.poise);
        if let Err(panic) = tokio::spawn(async move { poise.dispatch(ctx, event).await }).await {
            apologise(exchange, &panic.to_string()).await;
        }
    }
}

fn exchange_of(ctx: &serenity::Context, bot: &Arc<Bot>, event: &FullEvent) -> Option<Exchange> {
    match event {
        FullEvent::InteractionCreate { interaction } => Exchange::of(ctx, bot, interaction),
        _ => None,
    }
}

/// Everything but slash commands and their autocomplete, which poise routes.
async fn handle(ctx: &serenity::Context, bot: &Arc<Bot>, event: &FullEvent) -> anyhow::Result<()> {
    match event {
        FullEvent::InteractionCreate { interaction: Interaction::Component(click) } => {
            buttons::pressed(Exchange::click(ctx, bot, click), click).await
        }
        FullEvent::InteractionCreate { interaction: Interaction::Modal(form) } => {
            forms::submitted(Exchange::form(ctx, bot, form), form).await
        }
        FullEvent::Ready { data_about_bot } => {
            bot.health.ready(data_about_bot.shard.map_or(0, |shard| shard.id.0));
            servers::ready(bot, data_about_bot).await
        }
        FullEvent::GuildCreate { guild, .. } => servers::joined(bot, guild.id).await,
        FullEvent::GuildDelete { incomplete, .. } if !incomplete.unavailable => {
            servers::left(bot, incomplete.id).await
        }
        _ => Ok(()),
    }
}

async fn failed(error: FrameworkError<'_, Arc<Bot>, anyhow::Error>) {
    let of_command = || match error.ctx()? {
        poise::Context::Application(ctx) => Some(Exchange::from(ctx)),
        poise::Context::Prefix(_) => None,
    };
    let (exchange, why) = match &error {
        FrameworkError::Command { error, .. } => (of_command(), format!("{error:#}")),
        FrameworkError::EventHandler { error, framework, event, .. } => (
            exchange_of(framework.serenity_context, framework.user_data, event),
            format!("{error:#}"),
        ),
        FrameworkError::UnknownInteraction { framework, interaction, .. } => (
            Some(Exchange::command(framework.serenity_context, framework.user_data, interaction)),
            error.to_string(),
        ),
        _ => (of_command(), error.to_string()),
    };
    apologise(exchange, &why).await;
}

async fn apologise(exchange: Option<Exchange>, why: &str) {
    // Quoted, since it may hold what a user typed.
    tracing::error!("failed to handle an event: {why:?}");
    if let Some(exchange) = exchange
        && let Err(error) = exchange.apologise().await
    {
        tracing::warn!("could not apologise either: {:?}", error.to_string());
    }
}
