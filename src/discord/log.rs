//! The log, and what serenity reports nowhere else: fatal close codes.

use std::fmt;

use tokio::sync::mpsc;
use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};
use tracing_subscriber::util::SubscriberInitExt;

const SHARD: &str = "serenity::gateway::shard";

/// Discord forbids reconnecting after these. serenity logs them and reconnects all the same.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum FatalClose {
    #[error(
        "Discord refused the bot's shard numbers (close code 4010); start it again to get the current count"
    )]
    InvalidShard,
    #[error(
        "Discord needs more shards for this many servers (close code 4011); start the bot again to get the current count"
    )]
    ShardingRequired,
    #[error(
        "Discord no longer offers this version of its gateway (close code 4012); upgrade Magnetite"
    )]
    InvalidVersion,
}

/// Starts logging to standard error.
pub fn start() -> mpsc::Receiver<FatalClose> {
    let (fatal, closes) = mpsc::channel(1);
    let of_shards = Targets::new().with_target(SHARD, Level::WARN);
    let levels = of_shards
        .clone()
        .with_default(Level::WARN)
        // Its other messages quote URLs and whole events, which hold interactions' tokens.
        .with_target("serenity", LevelFilter::OFF)
        .with_target(env!("CARGO_CRATE_NAME"), Level::INFO);
    let output =
        tracing_subscriber::fmt::layer().with_writer(std::io::stderr).log_internal_errors(false);
    // Only a test starts a second bot in one process, and then the first log serves both.
    let _ = tracing_subscriber::registry()
        .with(output.with_filter(levels))
        .with(Watcher { fatal }.with_filter(of_shards))
        .try_init();
    closes
}

/// Depends on serenity's wording, so its version is pinned and a test provokes each message.
struct Watcher {
    fatal: mpsc::Sender<FatalClose>,
}

impl<S: Subscriber> Layer<S> for Watcher {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        const SIGNS: [(&str, FatalClose); 3] = [
            ("] Sent invalid shard data", FatalClose::InvalidShard),
            ("] Shard has too many guilds", FatalClose::ShardingRequired),
            ("] Unknown unclean close 4012", FatalClose::InvalidVersion),
        ];
        let mut text = String::new();
        event.record(&mut |_: &Field, value: &dyn fmt::Debug| text += &format!("{value:?}"));
        // Other messages quote what arrived, which a user may have typed.
        let said = text.find(']').filter(|_| text.starts_with('[')).map_or("", |end| &text[end..]);
        if let Some(&(_, close)) = SIGNS.iter().find(|(sign, _)| said.starts_with(sign)) {
            let _ = self.fatal.try_send(close);
        }
    }
}
