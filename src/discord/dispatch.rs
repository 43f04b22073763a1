//! Where gateway events go, and what happens when their handling fails.

use std::sync::Arc;

use anyhow::Result;
use tokio_util::task::TaskTracker;

use super::commands::Router;
use super::connection::Event;
use super::interaction::{Bot, Interaction, Kind, Responder, buttons, forms};
use super::reply::Undelivered;
use super::servers;

pub struct Dispatcher {
    pub bot: Arc<Bot>,
    pub router: Arc<Router>,
    /// The replies under way, which a stop waits for.
    pub replies: TaskTracker,
}

impl Dispatcher {
    pub fn dispatch(&self, event: Event) {
        match event {
            Event::Ready(shard, present) => servers::ready(&self.bot, shard, &present),
            Event::Joined(server) => servers::joined(&self.bot, server),
            Event::Left(server) => servers::left(&self.bot, server),
            Event::Interaction(payload) => match Interaction::decode(&payload) {
                Some(interaction) => self.spawn(interaction),
                None => tracing::error!("cannot decode an interaction, nor reply to it"),
            },
        }
    }

    /// Each interaction has a task of its own, so that a panic costs one reply.
    fn spawn(&self, interaction: Interaction) {
        if let Some(server) = interaction.authoriser {
            servers::authorised(&self.bot, server);
        }
        let responder = Responder::new(&self.bot, &interaction);
        let handling = handle(Arc::clone(&self.router), responder.clone(), interaction.kind);
        let handling = tokio::spawn(handling);
        self.replies.spawn(async move {
            let Err(error) = handling.await.unwrap_or_else(|panic| Err(panic.into())) else {
                return;
            };
            // Quoted, since it may hold what a user typed.
            tracing::error!("failed to handle an interaction: {:?}", format!("{error:#}"));
            if !matches!(
                error.downcast_ref(),
                Some(Undelivered::TooLate | Undelivered::Uncertain(_))
            ) {
                responder.apologise().await;
            }
        });
    }
}

async fn handle(router: Arc<Router>, responder: Responder, kind: Option<Kind>) -> Result<()> {
    match kind {
        Some(Kind::Command(invocation)) => router.run(responder, invocation).await,
        Some(Kind::Autocomplete(invocation)) => router.complete(responder, invocation).await,
        Some(Kind::Menu { name, target }) => router.run_menu(responder, &name, target).await,
        Some(Kind::Click { id, message }) => buttons::pressed(responder, &id, &message).await,
        Some(Kind::Choice { text, message }) => buttons::chosen(responder, text, &message).await,
        Some(Kind::Form(form)) => forms::submitted(responder, &form).await,
        None => anyhow::bail!("cannot decode an interaction"),
    }
}
