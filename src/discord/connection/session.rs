//! One gateway session of one shard, a connection at a time.

use std::time::Duration;

use anyhow::{Result, anyhow};
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout, timeout_at};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, frame::coding::CloseCode};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};
use tokio_util::sync::CancellationToken;
use url::Url;

use super::api::{Api, root_cause};
use super::start;
use crate::discord::health::Health;
use crate::store::ServerId;

/// From dialling to READY or RESUMED.
pub const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(20);
const SEND_TIMEOUT: Duration = Duration::from_secs(5);
const GUILDS_INTENT: u64 = 1;

const DISPATCH: u8 = 0;
const HEARTBEAT: u8 = 1;
const IDENTIFY: u8 = 2;
const RESUME: u8 = 6;
const RECONNECT: u8 = 7;
const INVALID_SESSION: u8 = 9;
const HELLO: u8 = 10;
const HEARTBEAT_ACK: u8 = 11;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

#[derive(Clone, Copy)]
pub struct Shard {
    pub id: u64,
    pub total: u64,
}

impl Shard {
    pub fn holds(self, server: ServerId) -> bool {
        (server.0 >> 22) % self.total == self.id
    }
}

/// What the bot has a use for.
pub enum Event {
    /// With all of the shard's servers, those in an outage too.
    Ready(Shard, Vec<ServerId>),
    Joined(ServerId),
    Left(ServerId),
    Interaction(Value),
}

/// How a connection ended.
pub enum End {
    /// The session may be resumed.
    Broken(String),
    Over(String),
    Stopped,
}

/// What all sessions share.
#[derive(Clone, Copy)]
pub struct Link<'a> {
    pub api: &'a Api,
    pub token: &'a str,
    pub health: &'a Health,
    /// Called in the order of the events, so it must not wait.
    pub on_event: &'a (dyn Fn(Event) + Sync),
    pub stop: &'a CancellationToken,
}

pub struct Session<'a> {
    link: Link<'a>,
    shard: Shard,
    /// Where to dial next.
    url: Url,
    /// Given by READY.
    id: Option<String>,
    sequence: Option<u64>,
}

/// Its data stays text, since a server's can take megabytes and only its id is wanted.
#[derive(Deserialize)]
struct Frame<'a> {
    op: u8,
    s: Option<u64>,
    t: Option<&'a str>,
    #[serde(borrow)]
    d: Option<&'a RawValue>,
}

impl<'a> Frame<'a> {
    fn data<T: Deserialize<'a> + Default>(&self) -> T {
        self.d.and_then(|data| serde_json::from_str(data.get()).ok()).unwrap_or_default()
    }
}

#[derive(Default, Deserialize)]
struct Guild {
    id: String,
    unavailable: Option<bool>,
}

impl<'a> Session<'a> {
    pub fn new(link: Link<'a>, shard: Shard, url: Url) -> Self {
        Self { link, shard, url, id: None, sequence: None }
    }

    pub fn has_begun(&self) -> bool {
        self.id.is_some()
    }

    /// Runs one connection. The error is for a bot that Discord has turned away for good.
    pub async fn connect(&mut self) -> Result<End> {
        let (stop, deadline) = (self.link.stop, Instant::now() + HANDSHAKE_TIMEOUT);
        let dial = timeout_at(deadline, connect_async(self.url.as_str()));
        let mut socket = match stop.run_until_cancelled(dial).await {
            None => return Ok(End::Stopped),
            Some(Err(_)) => return Ok(no_answer()),
            Some(Ok(Err(error))) => return Ok(End::Broken(root_cause(&error))),
            Some(Ok(Ok((socket, _)))) => socket,
        };
        if let Some(end) = stop.run_until_cancelled(self.listen(&mut socket, deadline)).await {
            return end;
        }
        let goodbye = CloseFrame { code: CloseCode::Normal, reason: "".into() };
        let _ = timeout(SEND_TIMEOUT, socket.close(Some(goodbye))).await;
        Ok(End::Stopped)
    }

    async fn listen(&mut self, socket: &mut Socket, deadline: Instant) -> Result<End> {
        let (mut interval, mut next_beat, mut is_acknowledged) = (None, deadline, true);
        loop {
            let is_online = self.link.health.is_shard_online(self.shard.id);
            let reply = tokio::select! {
                biased;
                message = socket.next() => match message {
                    Some(Ok(Message::Text(text))) => {
                        let Ok(frame) = serde_json::from_str::<Frame>(&text) else { continue };
                        match frame.op {
                            DISPATCH => self.dispatch(&frame).map(|()| None)?,
                            HEARTBEAT => Some(self.heartbeat()),
                            HEARTBEAT_ACK => {
                                is_acknowledged = true;
                                None
                            }
                            HELLO => {
                                interval = heartbeat_interval(&frame.data());
                                next_beat = Instant::now() + interval.unwrap_or_default() / 2;
                                Some(self.greeting())
                            }
                            INVALID_SESSION if !frame.data::<bool>() => {
                                return Ok(End::Over("Discord ended the session".into()));
                            }
                            RECONNECT | INVALID_SESSION => {
                                return Ok(End::Broken("Discord asked for a new one".into()));
                            }
                            _ => None,
                        }
                    }
                    Some(Ok(Message::Close(frame))) => return closed(frame.map_or(0, |it| it.code.into())),
                    Some(Ok(_)) => None,
                    Some(Err(error)) => return Ok(End::Broken(root_cause(&error))),
                    None => return closed(0),
                },
                () = sleep_until(deadline), if !is_online => return Ok(no_answer()),
                () = sleep_until(next_beat), if interval.is_some() => {
                    if !std::mem::take(&mut is_acknowledged) {
                        return Ok(End::Broken("heartbeats went unanswered".into()));
                    }
                    next_beat = Instant::now() + interval.unwrap_or_default();
                    Some(self.heartbeat())
                }
            };
            if let Some(reply) = reply {
                let sent =
                    timeout(SEND_TIMEOUT, socket.send(Message::text(reply.to_string()))).await;
                if !matches!(sent, Ok(Ok(()))) {
                    return Ok(End::Broken("sending failed".into()));
                }
            }
        }
    }

    fn heartbeat(&self) -> Value {
        json!({ "op": HEARTBEAT, "d": self.sequence })
    }

    fn greeting(&self) -> Value {
        let (token, Shard { id: shard, total }) = (self.link.token, self.shard);
        let name = env!("CARGO_PKG_NAME");
        match &self.id {
            Some(id) => json!({
                "op": RESUME,
                "d": { "token": token, "session_id": id, "seq": self.sequence },
            }),
            None => json!({
                "op": IDENTIFY,
                "d": {
                    "token": token,
                    "intents": GUILDS_INTENT,
                    "shard": [shard, total],
                    "properties": { "os": std::env::consts::OS, "browser": name, "device": name },
                },
            }),
        }
    }

    fn dispatch(&mut self, frame: &Frame) -> Result<()> {
        let Link { api, health, on_event, .. } = self.link;
        let server = |id: &str| id.parse().ok().map(ServerId);
        self.sequence = frame.s.or(self.sequence);
        let event = match frame.t.unwrap_or_default() {
            "READY" => {
                let ready: Value = frame.data();
                self.id = ready["session_id"].as_str().map(str::to_owned);
                if let Some(url) = ready.get("resume_gateway_url").filter(|url| url.is_string()) {
                    self.url = start::gateway_url(api, url)?;
                }
                health.set_online(self.shard.id, true);
                // Without the list, every server would seem to have removed the bot.
                ready["guilds"].as_array().map(|guilds| {
                    let ids = guilds.iter().filter_map(|guild| server(guild["id"].as_str()?));
                    Event::Ready(self.shard, ids.collect())
                })
            }
            "RESUMED" => {
                health.set_online(self.shard.id, true);
                None
            }
            "GUILD_CREATE" => server(&frame.data::<Guild>().id).map(Event::Joined),
            "GUILD_DELETE" => {
                let Guild { id, unavailable } = frame.data();
                server(&id).filter(|_| unavailable != Some(true)).map(Event::Left)
            }
            "INTERACTION_CREATE" => Some(Event::Interaction(frame.data())),
            _ => None,
        };
        event.into_iter().for_each(on_event);
        Ok(())
    }
}

fn heartbeat_interval(hello: &Value) -> Option<Duration> {
    let milliseconds = hello["heartbeat_interval"].as_f64()?;
    Some(Duration::from_millis(u64::from(milliseconds as u32)))
}

fn no_answer() -> End {
    End::Over(format!("the gateway did not answer within {HANDSHAKE_TIMEOUT:?}"))
}

/// Discord forbids reconnecting after some close codes.
fn closed(code: u16) -> Result<End> {
    let advice = match code {
        4004 => return Err(start::rejected_token()),
        4010 => "Discord refused the bot's shard numbers; start it again to get the current count",
        4011 => {
            "Discord needs more shards for this many servers; start the bot again to get the current count"
        }
        4012 => "Discord no longer offers this version of its gateway; upgrade Magnetite",
        4013 | 4014 => {
            "Discord refused the bot's gateway intents. It asks only for Guilds: check the application's Bot page, and upgrade Magnetite"
        }
        4003 | 4007 | 4009 => return Ok(End::Over(format!("close code {code}"))),
        0 => return Ok(End::Broken("closed without a code".into())),
        _ => return Ok(End::Broken(format!("close code {code}"))),
    };
    Err(anyhow!("{advice} (close code {code})"))
}
