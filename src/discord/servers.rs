//! Tracks which servers still have the bot, so that the data of the others can be deleted after a
//! grace period.
//!
//! Each event is applied in memory at once, which keeps the events in order. It is written to the
//! disk in the background.

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use serenity::all::Ready;

use super::connection::Backoff;
use super::interaction::Bot;
use super::writes::write;
use crate::store::{Presence, ServerId, Store};

const PURGE_EVERY: Duration = Duration::from_secs(60 * 60);
const PAUSES: Backoff = Backoff::new(Duration::from_secs(5), PURGE_EVERY);

/// Catches up with a shard's list of servers. The list includes servers that are in an outage, so a
/// server that is missing from it has removed the bot.
pub fn ready(bot: &Arc<Bot>, ready: &Ready) {
    let (shard, shards) = ready.shard.map_or((0, 1), |shard| (shard.id.0, shard.total.max(1)));
    let is_on_shard = move |id: ServerId| (id.0 >> 22) % u64::from(shards) == u64::from(shard);
    let ids = HashSet::from_iter(ready.guilds.iter().map(|guild| ServerId(guild.id.get())));
    bot.store.presence.reconcile(is_on_shard, &ids, SystemTime::now());
    tracing::info!("shard {shard} of {shards} is online with {} servers", ids.len());
    save(bot, move |store| purge(store, is_on_shard));
}

pub fn joined(bot: &Arc<Bot>, id: ServerId) {
    // Every server announces itself again after READY.
    if bot.store.presence.get(id) != Some(Presence::Seen) {
        bot.store.presence.joined(id);
        save_presence(bot, id);
    }
}

pub fn left(bot: &Arc<Bot>, id: ServerId) {
    bot.store.presence.left(id, SystemTime::now());
    save_presence(bot, id);
}

/// Cancels a server's removal, because an interaction that the server authorised proves that it has
/// the app.
pub fn authorised(bot: &Arc<Bot>, id: ServerId) {
    if bot.store.presence.authorised(id) {
        save_presence(bot, id);
    }
}

/// Stores the presence of a server that has data. For any other server, it is stored together with
/// the first data.
fn save_presence(bot: &Arc<Bot>, id: ServerId) {
    if bot.store.has_data(id) {
        save(bot, Store::save_presence);
    }
}

/// Runs `work` in the background, and retries until it succeeds. An outdated removal that stayed in
/// the file could cause a server's data to be deleted after a restart.
fn save(bot: &Arc<Bot>, work: impl Fn(&Store) -> rusqlite::Result<()> + Copy + Send + 'static) {
    let bot = Arc::clone(bot);
    tokio::spawn(async move {
        let mut pauses = PAUSES;
        while let Err(error) = write(&bot, work).await {
            tracing::error!("cannot store which servers have the bot: {error:#}");
            tokio::time::sleep(pauses.pause()).await;
        }
    });
}

/// Deletes the data of removed servers every hour. It does so only while online, since an offline
/// bot would not know that a server has added it again.
pub async fn purge_for_ever(bot: &Arc<Bot>) -> Infallible {
    loop {
        tokio::time::sleep(PURGE_EVERY).await;
        if bot.health.is_online()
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
