//! The log.

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;

/// Starts logging to standard error. Other crates' events are left out, as they may quote tokens.
pub fn start() {
    let own = Targets::new().with_target(env!("CARGO_CRATE_NAME"), Level::INFO);
    let output =
        tracing_subscriber::fmt::layer().with_writer(std::io::stderr).log_internal_errors(false);
    // Only a test starts a second bot in one process, and then the first log serves both.
    let _ = tracing_subscriber::registry().with(output).with(own).try_init();
}
