//! What commands on a server's stored data have in common.

use anyhow::Result;
use poise::serenity_prelude::AuthorizingIntegrationOwner;

use super::Context;
use crate::answer::Server;
use crate::discord::exchange::{Exchange, Place};
use crate::discord::writes::write;
use crate::report::{Report, Section, say};
use crate::store::{ServerId, Store};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Open {
    ToMembers,
    ToManagers,
}

/// An exchange in a server that has added the bot, with someone who may be there.
pub struct Visit {
    pub exchange: Exchange,
    server: ServerId,
}

impl Visit {
    /// Discord's own checks are defaults that a server can override, so the bot checks too.
    /// `None` means that the user has been told why not.
    pub async fn begin(ctx: Context<'_>, open: Open) -> Result<Option<Self>> {
        let exchange = Exchange::from(ctx);
        let language = exchange.language();
        let mut installers = ctx.interaction.authorizing_integration_owners.0.iter();
        let is_installed = installers.any(|installer| {
            matches!(installer, AuthorizingIntegrationOwner::GuildInstall(Some(id)) if Some(*id) == ctx.interaction.guild_id)
        });
        let (title, why) = match exchange.server.filter(|_| is_installed) {
            Some(server) if open == Open::ToMembers || exchange.member.is_manager => {
                return Ok(Some(Self { exchange, server }));
            }
            Some(_) => (say!(language, "not-manager-title"), say!(language, "not-manager")),
            None => (say!(language, "not-installed-title"), say!(language, "not-installed")),
        };
        exchange.tell(Report::brief(title, [why])).await.map(|()| None)
    }

    /// Changes the server's data by way of [`store`].
    pub async fn change<T: Send + 'static, E: Send + 'static>(
        &self,
        change: impl FnOnce(&mut Server) -> Result<T, E> + Send + 'static,
        report: impl FnOnce(Result<T, E>) -> Report,
        unsaved: Option<Section>,
    ) -> Result<()> {
        let server = self.server;
        store(&self.exchange, move |store| store.change(server, change), report, unsaved).await
    }
}

/// Stores a change and only then replies, with what `report` makes of its outcome.
/// If the database fails, the reply says so and hands back what is `unsaved`.
pub async fn store<T: Send + 'static>(
    exchange: &Exchange,
    change: impl FnOnce(&Store) -> rusqlite::Result<T> + Send + 'static,
    report: impl FnOnce(T) -> Report,
    unsaved: Option<Section>,
) -> Result<()> {
    exchange.defer(Place::Private).await?;
    let report = match write(&exchange.bot, change).await {
        Ok(outcome) => report(outcome),
        Err(error) => {
            tracing::error!("cannot write to the database: {error}");
            let language = exchange.language();
            let why = Section::text([say!(language, "not-stored")]);
            Report::new(say!(language, "not-stored-title"), [why].into_iter().chain(unsaved))
        }
    };
    exchange.complete(exchange.message(report)).await
}
