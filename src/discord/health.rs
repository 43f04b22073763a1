//! The gateway's state, and the optional `/healthz` that shows it.

use std::io;
use std::net::SocketAddr;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use dashmap::DashSet;
use poise::serenity_prelude::{ConnectionStage, ShardManager};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;

const LONGEST_REQUEST: u64 = 8 * 1024;
const PATIENCE: Duration = Duration::from_secs(2);
/// So that idle connections cannot use up the bot's file descriptors.
const MOST_CONNECTIONS: usize = 64;

#[derive(Clone, Default)]
pub struct Health {
    gateway: Arc<OnceLock<(Arc<ShardManager>, u32)>>,
    /// serenity counts a shard as connected for the first five seconds of its restart.
    restarting: Arc<DashSet<u32>>,
}

impl Health {
    pub fn watch(&self, manager: Arc<ShardManager>, shards: u32) {
        self.gateway.get_or_init(|| (manager, shards));
    }

    pub fn restarting(&self, shard: u32) {
        self.restarting.insert(shard);
    }

    pub fn ready(&self, shard: u32) {
        self.restarting.remove(&shard);
    }

    /// Whether every shard has a live session.
    pub async fn is_online(&self) -> bool {
        let Some((manager, shards)) = self.gateway.get() else { return false };
        let runners = manager.runners.lock().await;
        let connected = runners.values().filter(|it| it.stage == ConnectionStage::Connected);
        connected.count() == *shards as usize && self.restarting.is_empty()
    }

    pub async fn listen(&self, address: SocketAddr) -> io::Result<()> {
        let (listener, health) = (TcpListener::bind(address).await?, self.clone());
        tracing::info!("serving http://{}/healthz", listener.local_addr()?);
        let places = Arc::new(Semaphore::new(MOST_CONNECTIONS));
        tokio::spawn(async move {
            while let Ok(place) = Arc::clone(&places).acquire_owned().await {
                let Ok((stream, _)) = listener.accept().await else {
                    tokio::time::sleep(PATIENCE).await;
                    continue;
                };
                let health = health.clone();
                tokio::spawn(async move {
                    (tokio::time::timeout(PATIENCE, health.answer(stream)).await, place)
                });
            }
        });
        Ok(())
    }

    async fn answer(&self, mut stream: TcpStream) -> io::Result<()> {
        let mut lines = BufReader::new((&mut stream).take(LONGEST_REQUEST)).lines();
        let request = lines.next_line().await?.unwrap_or_default();
        while lines.next_line().await?.is_some_and(|header| !header.is_empty()) {}
        let status = match request.split([' ', '?']).nth(1) {
            Some("/healthz") if self.is_online().await => "200 OK",
            Some("/healthz") => "503 Service Unavailable",
            _ => "404 Not Found",
        };
        stream
            .write_all(
                format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")
                    .as_bytes(),
            )
            .await
    }
}
