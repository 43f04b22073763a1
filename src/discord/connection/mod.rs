//! Starts serenity's client, and watches it.

mod backoff;
mod client;
mod download;
mod events;
mod http;
pub mod start;
mod watchdog;

pub use backoff::Backoff;
pub use client::stay_online;
pub use download::{Undownloaded, download};
pub use events::Events;
pub use http::{Failure, Login, REQUEST_TIMEOUT, UPLOAD_TIMEOUT, attempt};
