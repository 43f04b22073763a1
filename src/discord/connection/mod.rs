//! The bot's two links to Discord: its HTTP API and the gateway.

mod api;
mod backoff;
mod download;
mod gateway;
mod session;
pub mod start;
mod workarounds;

pub use api::{Api, Call, Failure, File};
pub use backoff::Backoff;
pub use download::{Undownloaded, download};
pub use gateway::Gateway;
pub use session::{Event, Link, Shard};
pub use workarounds::{Framework, PoiseCommand, PoiseContext};
