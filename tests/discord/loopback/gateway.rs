use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc::{self, UnboundedSender};

use super::{APPLICATION, Discord, people};

pub enum Frame {
    Json(Value),
    Close(u16),
    /// A close frame with no code.
    BareClose,
    /// The connection breaks with no word.
    Drop,
}

#[derive(Clone, Copy, PartialEq)]
pub enum GatewayFault {
    /// Accepted and never answered.
    Stall,
    /// It says hello and answers heartbeats, but starts no session.
    NoReady,
    NoHeartbeatAck,
    /// Identify and resume get an invalid session.
    Invalid,
}

impl Discord {
    /// Ends every session's connection in this way.
    pub fn disturb(&self, frame: impl Fn() -> Frame) {
        for (_, socket) in self.state().sockets.drain() {
            let _ = socket.send(frame());
        }
    }

    pub fn dispatch(&self, server: Option<u64>, event: &str, data: Value) {
        let shard = (server.unwrap_or_default() >> 22) % self.state().shards;
        let frame = self.event(shard, event, data);
        let _ = self.state().sockets[&shard].send(frame);
    }

    /// What Discord sends for each server after READY, and when a server adds the bot.
    pub fn introduce(&self, server: u64) {
        let channel = |id: u32| json!({ "id": id.to_string(), "type": 0, "name": "general" });
        let guild = json!({
            "id": server.to_string(), "name": "a server", "owner_id": "1", "preferred_locale": "en-US",
            "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0,
            "mfa_level": 0, "system_channel_flags": 0, "premium_tier": 0, "nsfw_level": 0,
            "premium_progress_bar_enabled": false, "joined_at": "2026-01-01T00:00:00Z", "large": false,
            "member_count": 1, "channels": Value::from_iter((1..=20).map(channel)), "roles": [],
            "emojis": [], "features": [], "stickers": [], "voice_states": [], "members": [],
            "threads": [], "presences": [], "stage_instances": [], "guild_scheduled_events": [],
        });
        self.dispatch(Some(server), "GUILD_CREATE", guild);
    }

    fn event(&self, shard: u64, name: &str, data: Value) -> Frame {
        let sequence =
            *self.state().sequences.entry(shard).and_modify(|last| *last += 1).or_insert(1);
        Frame::Json(json!({ "op": 0, "s": sequence, "t": name, "d": data }))
    }

    fn receive(&self, frame: &Value, socket: &UnboundedSender<Frame>, fault: Option<GatewayFault>) {
        let data = &frame["d"];
        match (frame["op"].as_u64(), fault) {
            (Some(1), Some(GatewayFault::NoHeartbeatAck)) => return,
            (Some(2 | 6), Some(GatewayFault::NoReady)) => return,
            (Some(2 | 6), Some(GatewayFault::Invalid)) => {
                return drop(socket.send(Frame::Json(json!({ "op": 9, "d": false }))));
            }
            _ => {}
        }
        let (shard, answer) = match frame["op"].as_u64() {
            Some(1) => return drop(socket.send(Frame::Json(json!({ "op": 11 })))),
            Some(2) => {
                let (shard, shards) =
                    (data["shard"][0].as_u64().unwrap(), data["shard"][1].as_u64().unwrap());
                self.state().identifies.push(data.clone());
                let servers = self
                    .state()
                    .servers
                    .clone()
                    .into_iter()
                    .filter(|id| (id >> 22) % shards == shard);
                let ready = json!({
                    "v": 10,
                    "user": people::user(APPLICATION),
                    "guilds": Value::from_iter(servers.map(|id| json!({ "id": id.to_string(), "unavailable": true }))),
                    "session_id": shard.to_string(),
                    "resume_gateway_url": format!("ws://{}", self.address),
                    "shard": data["shard"],
                    "application": { "id": APPLICATION, "flags": 0 },
                });
                self.state().sequences.remove(&shard);
                (shard, self.event(shard, "READY", ready))
            }
            Some(6) => {
                self.state().resumes += 1;
                let shard = data["session_id"].as_str().unwrap().parse().unwrap();
                (shard, self.event(shard, "RESUMED", json!({})))
            }
            _ => return,
        };
        let _ = socket.send(answer);
        self.state().sockets.insert(shard, socket.clone());
    }
}

pub async fn upgrade(State(discord): State<Discord>, upgrade: WebSocketUpgrade) -> Response {
    let fault = {
        let mut state = discord.state();
        state.connections += 1;
        (!state.gateway_faults.is_empty()).then(|| state.gateway_faults.remove(0))
    };
    if fault == Some(GatewayFault::Stall) {
        std::future::pending::<()>().await;
    }
    upgrade.on_upgrade(async move |socket| serve(&discord, socket, fault).await.unwrap_or_default())
}

async fn serve(
    discord: &Discord,
    mut socket: WebSocket,
    fault: Option<GatewayFault>,
) -> Option<()> {
    let (sender, mut outgoing) = mpsc::unbounded_channel();
    let interval = discord.state().heartbeat_interval.map_or(41_250, |it| it.as_millis());
    let _ = sender.send(Frame::Json(json!({ "op": 10, "d": { "heartbeat_interval": interval } })));
    loop {
        tokio::select! {
            frame = outgoing.recv() => match frame? {
                Frame::Json(frame) => socket.send(Message::text(frame.to_string())).await.ok()?,
                Frame::Close(code) => socket.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await.ok()?,
                Frame::BareClose => socket.send(Message::Close(None)).await.ok()?,
                Frame::Drop => return None,
            },
            message = socket.recv() => if let Message::Text(text) = message?.ok()? {
                discord.receive(&text.parse().ok()?, &sender, fault);
            },
        }
    }
}
