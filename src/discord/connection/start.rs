//! What the bot asks Discord before it starts a client.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::{Context as _, Error, Result, anyhow, ensure};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use serenity::all::{ApplicationId, BotGateway, CreateCommand, Http, StatusCode};
use serenity::http::{LightMethod, Request, Route};
use url::Url;

use super::backoff::Backoff;
use super::http::{Failure, REQUEST_TIMEOUT, attempt};
use crate::config::{HOW_TO_GET_A_TOKEN, is_loopback};

const PAUSES: Backoff = Backoff::new(Duration::from_millis(500), Duration::from_secs(60));
/// The permissions in the invite link: view channels, send messages, embed links and attach files.
const PERMISSIONS: u64 = 52_224;
/// The type of the command that launches an application's Activity.
const ENTRY_POINT: u8 = 4;

/// The fields of the application that the bot needs. serenity's own type includes the owner's
/// profile, which serenity cannot always decode.
#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
    #[serde(default)]
    integration_types_config: HashMap<u8, IgnoredAny>,
    interactions_endpoint_url: Option<String>,
}

/// Who may add the application.
#[derive(Clone, Copy)]
pub struct Installs {
    pub servers: bool,
    pub users: bool,
}

/// Reads the application, tells `http` its id, and logs what its operator has to know about it.
pub async fn application(http: &Http) -> Result<Installs> {
    let read = || http.fire(Request::new(Route::Oauth2ApplicationCurrent, LightMethod::Get));
    let Application { id, integration_types_config, interactions_endpoint_url } =
        retry("reading the application", OnRefusal::Stop, read).await?;
    http.set_application_id(id);
    // The key 0 stands for Guild Install, and 1 for User Install.
    let has = |install| integration_types_config.contains_key(&install);
    let installs = Installs { servers: has(0) || !has(1), users: has(1) };
    if installs.servers {
        tracing::info!(
            "invite the bot with https://discord.com/oauth2/authorize?client_id={id}&scope=bot+applications.commands&permissions={PERMISSIONS}"
        );
    } else {
        tracing::warn!(
            "Guild Install is off on the application's Installation page, so no server can add the bot, and settings, saved builds and mods are left out"
        );
    }
    if !installs.users {
        tracing::warn!(
            "User Install is off on the application's Installation page, so commands work only where the bot is added"
        );
    }
    if interactions_endpoint_url.is_some_and(|url| !url.is_empty()) {
        tracing::warn!(
            "an Interactions Endpoint URL is set, so Discord sends every command there and none to this bot; clear it on the application's General Information page"
        );
    }
    Ok(installs)
}

/// Replaces the application's commands. An Entry Point command is kept, because Discord refuses a
/// list that would remove it.
pub async fn register(http: &Http, commands: &[CreateCommand]) -> Result<()> {
    let application_id = http.application_id().context("the application has not been read")?;
    let request = |method| Request::new(Route::Commands { application_id }, method);
    let localised = || Some(vec![("with_localizations", true.to_string())]);
    let read = || http.fire(request(LightMethod::Get).params(localised()));
    let mut all: Vec<Value> = retry("reading the commands", OnRefusal::Stop, read).await?;
    all.retain(|command| command["type"] == ENTRY_POINT);
    for command in commands {
        all.push(serde_json::to_value(command)?);
    }
    let body = serde_json::to_vec(&all)?;
    let write = || http.request(request(LightMethod::Put).body(Some(body.clone())));
    retry("registering commands", OnRefusal::Stop, write).await?;
    tracing::info!("registered {} commands", commands.len());
    Ok(())
}

/// Asks for the gateway's address, the number of shards and the day's allowance of sessions.
pub async fn gateway(http: &Http) -> Result<BotGateway> {
    let gateway = retry("finding the gateway", OnRefusal::Retry, || http.get_bot_gateway()).await?;
    // The gateway receives the token, so a stand-in may only name a gateway on this machine.
    ensure!(
        http.proxy.is_none() || Url::parse(&gateway.url).is_ok_and(|url| is_loopback(&url)),
        "the stand-in at DISCORD_API_URL names a gateway that is not on this machine"
    );
    Ok(gateway)
}

#[derive(Clone, Copy, PartialEq)]
enum OnRefusal {
    Stop,
    /// The request is also made on reconnecting, when a refusal must not end a running bot.
    Retry,
}

/// Repeats a request until it succeeds. A rejected token always ends the attempts, and `on_refusal`
/// says whether other refusals do.
async fn retry<T, F: Future<Output = serenity::Result<T>>>(
    what: &'static str,
    on_refusal: OnRefusal,
    request: impl Fn() -> F,
) -> Result<T> {
    let mut pauses = PAUSES;
    loop {
        let failure = match attempt(REQUEST_TIMEOUT, request()).await {
            Ok(Some(answer)) => return Ok(answer),
            Ok(None) => Failure::Unanswered("the answer could not be read".to_owned()),
            Err(Failure::Refused { status: StatusCode::UNAUTHORIZED, .. }) => {
                return Err(rejected_token());
            }
            Err(refusal @ Failure::Refused { .. }) if on_refusal == OnRefusal::Stop => {
                return Err(refusal).context(what);
            }
            Err(failure) => failure,
        };
        let pause = pauses.pause();
        tracing::warn!("{what} failed ({failure}); trying again in {pause:?}");
        tokio::time::sleep(pause).await;
    }
}

pub fn rejected_token() -> Error {
    anyhow!("Discord rejected the bot token. To get a new one:\n  {HOW_TO_GET_A_TOKEN}")
}
