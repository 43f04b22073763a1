//! A small Discord on 127.0.0.1, gateway and REST, with the real binary running against it.

mod gateway;
mod people;
mod process;
mod rest;

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use axum::Router;
use axum::routing::any;
use serde_json::Value;
use tokio::net::TcpListener;
use tokio::sync::mpsc::UnboundedSender;

pub use gateway::{Frame, GatewayFault};
#[allow(unused_imports, reason = "the load benchmark has no use for a `Person`")]
pub use people::{Person, Reply};
pub use process::Bot;
pub use rest::Fault;

pub const TOKEN: &str = "bG9vcGJhY2s.only.a-secret-of-no-value";
pub const APPLICATION: &str = "1100000000000000001";
pub const HOME: u64 = 1_200_000_000_000_000_001;
pub const AWAY: u64 = 1_200_000_000_004_194_305;
/// Only so that a broken test ends. No test asserts a speed.
const TIMEOUT: Duration = Duration::from_secs(150);

#[derive(Default)]
pub struct State {
    /// The servers that have added the bot.
    pub servers: Vec<u64>,
    pub shards: u64,
    pub lacks_user_install: bool,
    pub lacks_guild_install: bool,
    pub endpoint_url: Option<&'static str>,
    /// Where the gateway is said to be, if not here.
    pub gateway_url: Option<&'static str>,
    /// The bot's upload speed in kbit/s, and the latency of each request.
    pub link: Option<(u64, Duration)>,
    pub heartbeat_interval: Option<Duration>,
    /// For the gateway's next connections, one each.
    pub gateway_faults: Vec<GatewayFault>,
    /// If set, no session may start for so many milliseconds.
    pub out_of_sessions: Option<u64>,
    /// The commands that the application has before the bot starts.
    pub commands: Vec<Value>,
    /// Each set of commands that was registered.
    pub registered: Vec<Value>,
    pub identifies: Vec<Value>,
    pub resumes: usize,
    pub connections: usize,
    /// For the next requests whose "METHOD /path\n" holds the text, one each.
    pub faults: Vec<(&'static str, Fault)>,
    /// The file that was attached to a command last.
    attachment: Vec<u8>,
    /// The live sessions, by shard.
    sockets: HashMap<u64, UnboundedSender<Frame>>,
    /// When each interaction was sent and where the bot's requests about it go, by its token.
    calls: HashMap<String, (Instant, UnboundedSender<rest::Call>)>,
    acknowledged: HashSet<String>,
    /// The number of each shard's last event.
    sequences: HashMap<u64, u64>,
}

#[derive(Clone)]
pub struct Discord {
    pub address: std::net::SocketAddr,
    state: Arc<Mutex<State>>,
    /// Held while a request crosses a slow link.
    wire: Arc<tokio::sync::Mutex<()>>,
}

impl Discord {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let state = State { servers: vec![HOME, AWAY], shards: 1, ..State::default() };
        let (address, state) = (listener.local_addr().unwrap(), Arc::new(Mutex::new(state)));
        let discord = Self { address, state, wire: Arc::default() };
        let routes = Router::new()
            .route("/", any(gateway::upgrade))
            .fallback(rest::serve)
            .with_state(discord.clone());
        let listener =
            axum::serve::ListenerExt::tap_io(listener, |stream| stream.set_nodelay(true).unwrap());
        tokio::spawn(async { axum::serve(listener, routes).await });
        discord
    }

    /// A Discord with the bot online.
    pub async fn with_bot() -> (Self, Bot) {
        let discord = Self::start().await;
        let bot = Bot::start(&discord, "");
        discord.online().await;
        (discord, bot)
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub async fn online(&self) {
        let live = |state: &State| {
            state.sockets.values().filter(|socket| !socket.is_closed()).count() as u64
        };
        self.until("the bot to be online", |state| live(state) == state.shards).await;
    }

    pub async fn until(&self, what: &str, holds: impl Fn(&State) -> bool) {
        eventually(what, || holds(&self.state())).await;
    }
}

pub async fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let wait = async {
        while !holds() {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    tokio::time::timeout(TIMEOUT, wait)
        .await
        .unwrap_or_else(|_| panic!("gave up waiting for {what}"));
}
