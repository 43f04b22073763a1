//! What it takes to run poise's commands without serenity's gateway.

use std::net::Ipv4Addr;
use std::sync::Arc;

use anyhow::{Error, Result, anyhow};
use poise::serenity_prelude::{
    CommandInteraction, Context, GatewayIntents, Http, Shard, ShardId, ShardInfo, ShardManager,
    ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerOptions, UserId,
};
use poise::{FrameworkContext, FrameworkError, FrameworkOptions};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::Mutex;

pub type PoiseCommand<Data> = poise::Command<Data, Error>;
pub type PoiseContext<'a, Data> = poise::ApplicationContext<'a, Data, Error>;

/// poise insists on a serenity client. This one has no token and is connected to nothing.
pub struct Framework<Data> {
    options: FrameworkOptions<Data, Error>,
    context: Context,
    manager: Arc<ShardManager>,
}

impl<Data: Send + Sync> Framework<Data> {
    pub async fn new(commands: Vec<PoiseCommand<Data>>) -> Result<Self> {
        let http = Arc::new(Http::new(""));
        let manager = idle_manager(&http)?;
        let runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            framework: None,
            manager: Arc::clone(&manager),
            shard: idle_shard().await?,
            http: Arc::clone(&http),
        });
        let shard = ShardMessenger::new(&runner);
        Ok(Self {
            options: FrameworkOptions { commands, manual_cooldowns: true, ..Default::default() },
            context: Context { data: Arc::default(), shard, shard_id: ShardId(0), http },
            manager,
        })
    }

    /// Runs the command `name` with Discord's `options`, and the `attachments` that they refer to.
    pub async fn run(
        &self,
        name: &str,
        options: &[Value],
        attachments: &Value,
        data: &Data,
    ) -> Result<()> {
        let interaction = interaction(name, options, attachments)?;
        let framework = FrameworkContext {
            serenity_context: &self.context,
            bot_id: UserId::default(),
            options: &self.options,
            user_data: data,
            shard_manager: &self.manager,
        };
        let (has_replied, state) = (false.into(), Mutex::new(Box::new(()) as _));
        let (options, mut tree) = (interaction.data.options(), Vec::new());
        let run = poise::dispatch_interaction(
            framework,
            &interaction,
            &has_replied,
            &state,
            &options,
            &mut tree,
        );
        run.await.map_err(|error| match error {
            FrameworkError::Command { error, .. } => error,
            other => anyhow!(other.to_string()),
        })
    }
}

/// serenity refuses a whole interaction for one surprise in it, so it gets only what poise reads.
fn interaction(name: &str, options: &[Value], attachments: &Value) -> Result<CommandInteraction> {
    let bare = |(id, file): (&String, &Value)| {
        let (size, url) = (file["size"].as_u64().map(|it| it.min(u32::MAX.into())), &file["url"]);
        (id.clone(), json!({ "id": id, "filename": "", "size": size, "url": url, "proxy_url": "" }))
    };
    let attachments =
        serde_json::Map::from_iter(attachments.as_object().into_iter().flatten().map(bare));
    Ok(serde_json::from_value(json!({
        "id": "1", "application_id": "1", "channel_id": "1", "token": "", "version": 1,
        "locale": "", "entitlements": [], "attachment_size_limit": 0,
        "data": {
            "id": "1", "type": 1, "name": name, "options": options,
            "resolved": { "attachments": attachments },
        },
    }))?)
}

/// A shard can only be made by dialling, so this one dials a socket that closes at once.
async fn idle_shard() -> Result<Shard> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    let url = Arc::new(Mutex::new(format!("ws://{}", listener.local_addr()?)));
    let info = ShardInfo { id: ShardId(0), total: 1 };
    let dial =
        async { anyhow::Ok(Shard::new(url, "", info, GatewayIntents::empty(), None).await?) };
    let answer = async { Ok(tokio_tungstenite::accept_async(listener.accept().await?.0).await?) };
    Ok(tokio::try_join!(dial, answer)?.0)
}

/// The manager spawns a task that starts shards, here on a runtime that never runs.
fn idle_manager(http: &Arc<Http>) -> Result<Arc<ShardManager>> {
    let unused = tokio::runtime::Builder::new_current_thread().build()?;
    let entered = unused.enter();
    let (manager, _) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        framework: Arc::default(),
        shard_index: 0,
        shard_init: 0,
        shard_total: 0,
        ws_url: Arc::default(),
        http: Arc::clone(http),
        intents: GatewayIntents::empty(),
        presence: None,
    });
    drop(entered);
    unused.shutdown_background();
    Ok(manager)
}
