//! The real binary against a Discord on the loopback interface.

mod buttons;
mod chat;
mod commands;
#[cfg(unix)]
mod database;
mod faults;
mod games;
mod gateway;
mod help;
mod library;
mod loopback;
mod mods;
mod operating;
mod optimize;
mod promises;
mod replies;
mod stored;
