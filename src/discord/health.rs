//! Whether the bot is connected to the gateway, and the optional `/healthz` endpoint that says so.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;

const LONGEST_REQUEST: u64 = 8 * 1024;
const TIMEOUT: Duration = Duration::from_secs(2);
/// Connections are limited so that idle ones cannot use up the bot's file descriptors.
const MAX_CONNECTIONS: usize = 64;

#[derive(Clone, Default)]
pub struct Health(Arc<AtomicBool>);

impl Health {
    pub fn set_online(&self, is_online: bool) {
        self.0.store(is_online, Relaxed);
    }

    /// Whether every shard has a live session.
    pub fn is_online(&self) -> bool {
        self.0.load(Relaxed)
    }

    pub async fn listen(&self, address: SocketAddr) -> io::Result<()> {
        let (listener, health) = (TcpListener::bind(address).await?, self.clone());
        tracing::info!("serving http://{}/healthz", listener.local_addr()?);
        let places = Arc::new(Semaphore::new(MAX_CONNECTIONS));
        tokio::spawn(async move {
            while let Ok(place) = Arc::clone(&places).acquire_owned().await {
                let Ok((stream, _)) = listener.accept().await else {
                    tokio::time::sleep(TIMEOUT).await;
                    continue;
                };
                let health = health.clone();
                tokio::spawn(async move {
                    (tokio::time::timeout(TIMEOUT, health.answer(stream)).await, place)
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
            Some("/healthz") if self.is_online() => "200 OK",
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
