//! Which servers still have the bot, so that the others' data can go after its grace.

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use poise::serenity_prelude::{GuildId, Ready};

use super::Bot;
use crate::store::{ServerId, Store};

const PURGE_EVERY: Duration = Duration::from_secs(60 * 60);

async fn with_store<T: Send + 'static>(
    bot: &Arc<Bot>,
    work: impl FnOnce(&Store) -> rusqlite::Result<T> + Send + 'static,
) -> Result<T> {
    let bot = Arc::clone(bot);
    Ok(tokio::task::spawn_blocking(move || work(&bot.store)).await??)
}

/// A shard's list of servers includes those in an outage, so a gap in it is a removal.
pub async fn ready(bot: &Arc<Bot>, ready: &Ready) -> Result<()> {
    let (shard, shards) = ready.shard.map_or((0, 1), |shard| (shard.id.0, shard.total.max(1)));
    tracing::info!("shard {shard} of {shards} is online with {} servers", ready.guilds.len());
    let present: HashSet<_> = ready.guilds.iter().map(|guild| ServerId(guild.id.get())).collect();
    let is_on_shard = move |id: ServerId| (id.0 >> 22) % u64::from(shards) == u64::from(shard);
    with_store(bot, move |store| {
        store.roll_call(is_on_shard, &present, SystemTime::now())?;
        purge(store, is_on_shard)
    })
    .await
}

pub fn is_away(bot: &Bot, id: GuildId) -> bool {
    bot.store.is_removed(ServerId(id.get()))
}

pub async fn joined(bot: &Arc<Bot>, id: GuildId) -> Result<()> {
    with_store(bot, move |store| store.returned(ServerId(id.get()))).await
}

pub async fn left(bot: &Arc<Bot>, id: GuildId) -> Result<()> {
    with_store(bot, move |store| store.removed(ServerId(id.get()), SystemTime::now())).await
}

/// Only while online: offline, the bot would not know that a server has added it again.
pub async fn purge_for_ever(bot: &Arc<Bot>) -> Infallible {
    loop {
        tokio::time::sleep(PURGE_EVERY).await;
        if bot.health.is_online()
            && let Err(error) = with_store(bot, |store| purge(store, |_| true)).await
        {
            tracing::error!("cannot delete the data of removed servers: {error:#}");
        }
    }
}

fn purge(store: &Store, covered: impl Fn(ServerId) -> bool) -> rusqlite::Result<()> {
    let count = store.purge(covered, SystemTime::now())?;
    if count > 0 {
        tracing::info!("deleted the data of {count} servers that removed the bot over 30 days ago");
    }
    Ok(())
}
