//! Queues the bot's writes to the database, so that they occupy one blocking thread at most.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context as _, Result};

use super::interaction::Bot;
use crate::store::Store;

/// The longest that a write waits for its turn. The wait and the write together end before a
/// shutdown gives up on the reply.
const LONGEST_WAIT: Duration = Duration::from_secs(10);

/// Runs `work` once the writes before it are done. If its turn comes too late, it never runs.
pub async fn write<T: Send + 'static>(
    bot: &Arc<Bot>,
    work: impl FnOnce(&Store) -> rusqlite::Result<T> + Send + 'static,
) -> Result<T> {
    let turn = tokio::time::timeout(LONGEST_WAIT, bot.store.turn())
        .await
        .context("earlier writes are still waiting for it")??;
    let bot = Arc::clone(bot);
    let work = move || {
        let _turn = turn;
        work(&bot.store)
    };
    Ok(tokio::task::spawn_blocking(work).await??)
}
