//! Which servers still have the bot, so that the others' data can go after its grace.
//!
//! Each event counts in memory before anything is awaited, and reaches the disk when it can.

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use poise::serenity_prelude::{AuthorizingIntegrationOwner, GuildId, Interaction, Ready};

use super::Bot;
use super::writes::write;
use crate::store::{Presence, ServerId, Store};

const PURGE_EVERY: Duration = Duration::from_secs(60 * 60);
const RETRY_AFTER: Duration = Duration::from_secs(5);

/// A shard's list of servers includes those in an outage, so a gap in it is a removal.
pub async fn ready(bot: &Arc<Bot>, ready: &Ready) -> Result<()> {
    let (shard, shards) = ready.shard.map_or((0, 1), |shard| (shard.id.0, shard.total.max(1)));
    let present: HashSet<_> = ready.guilds.iter().map(|guild| ServerId(guild.id.get())).collect();
    let is_on_shard = move |id: ServerId| (id.0 >> 22) % u64::from(shards) == u64::from(shard);
    bot.store.presence.roll_call(is_on_shard, &present, SystemTime::now());
    tracing::info!("shard {shard} of {shards} is online with {} servers", ready.guilds.len());
    write(bot, move |store| purge(store, is_on_shard)).await
}

/// Whether [`joined`] would be news.
pub fn is_away(bot: &Bot, id: GuildId) -> bool {
    bot.store.presence.get(ServerId(id.get())) != Some(Presence::Seen)
}

pub async fn joined(bot: &Arc<Bot>, id: GuildId) -> Result<()> {
    bot.store.presence.joined(ServerId(id.get()));
    save(bot, ServerId(id.get())).await
}

pub async fn left(bot: &Arc<Bot>, id: GuildId) -> Result<()> {
    bot.store.presence.left(ServerId(id.get()), SystemTime::now());
    save(bot, ServerId(id.get())).await
}

/// The server whose install of the app allowed this interaction, if any.
pub fn authoriser(interaction: &Interaction) -> Option<ServerId> {
    let installers = match interaction {
        Interaction::Command(it) | Interaction::Autocomplete(it) => {
            &it.authorizing_integration_owners
        }
        Interaction::Component(it) => &it.authorizing_integration_owners,
        // serenity drops the field from a form, but the click that opened the form had it.
        _ => return None,
    };
    installers.0.iter().find_map(|installer| match installer {
        AuthorizingIntegrationOwner::GuildInstall(Some(id)) => Some(ServerId(id.get())),
        _ => None,
    })
}

/// An interaction proves that the app is in the server that authorised it, which ends a removal.
pub fn authorised(bot: &Arc<Bot>, id: ServerId) {
    if bot.store.presence.authorised(id) {
        let bot = Arc::clone(bot);
        // A removal left in the file could delete the data after a restart.
        tokio::spawn(async move {
            while let Err(error) = save(&bot, id).await {
                tracing::error!("cannot store that server {} is back: {error:#}", id.0);
                tokio::time::sleep(RETRY_AFTER).await;
            }
        });
    }
}

/// The presence of a server without data is stored with its first data.
async fn save(bot: &Arc<Bot>, id: ServerId) -> Result<()> {
    if bot.store.has_data(id) { write(bot, Store::save_presence).await } else { Ok(()) }
}

/// Only while online: offline, the bot would not know that a server has added it again.
pub async fn purge_for_ever(bot: &Arc<Bot>) -> Infallible {
    loop {
        tokio::time::sleep(PURGE_EVERY).await;
        if bot.health.is_online().await
            && let Err(error) = write(bot, |store| purge(store, |_| true)).await
        {
            tracing::error!("cannot delete the data of removed servers: {error:#}");
        }
    }
}

fn purge(store: &Store, covered: impl Fn(ServerId) -> bool) -> rusqlite::Result<()> {
    store.save_presence()?;
    let count = store.purge(covered, SystemTime::now())?;
    if count > 0 {
        tracing::info!("deleted the data of {count} servers that removed the bot over 30 days ago");
    }
    Ok(())
}
