//! What the bot asks Discord before it opens a gateway session. Only the fields in use are read.

use std::time::Duration;

use anyhow::{Context as _, Error, Result, anyhow, ensure};
use reqwest::{Method, StatusCode};
use serde_json::Value;
use url::Url;

use super::api::{Api, Call, Failure};
use super::backoff::Backoff;
use crate::config::{HOW_TO_GET_A_TOKEN, is_loopback};

const PAUSES: Backoff = Backoff::new(Duration::from_millis(500), Duration::from_secs(60));
/// View channels, send messages, embed links and attach files.
const PERMISSIONS: u64 = 52_224;

pub struct Application {
    pub id: u64,
    pub installs: Installs,
}

/// Who may add the application.
#[derive(Clone, Copy)]
pub struct Installs {
    pub servers: bool,
    pub users: bool,
}

pub struct GatewayInfo {
    pub url: Url,
    pub shards: u64,
    pub sessions_left: u64,
    pub until_more_sessions: Duration,
}

/// Reads the application, and logs what its operator has to know about it.
pub async fn application(api: &Api) -> Result<Application> {
    let answer = get(api, "reading the application", "/applications/@me").await?;
    let id = answer["id"].as_str().and_then(|id| id.parse().ok());
    let id = id.context("Discord named no application for this token")?;
    let has = |kind| answer["integration_types_config"].get(kind).is_some();
    let installs = Installs { servers: has("0") || !has("1"), users: has("1") };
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
    if answer["interactions_endpoint_url"].as_str().is_some_and(|url| !url.is_empty()) {
        tracing::warn!(
            "an Interactions Endpoint URL is set, so Discord sends every command there and none to this bot; clear it on the application's General Information page"
        );
    }
    Ok(Application { id, installs })
}

pub async fn register(api: &Api, application: u64, commands: Vec<Value>) -> Result<()> {
    let (path, count) = (format!("/applications/{application}/commands"), commands.len());
    retry(api, "registering commands", Call::new(Method::PUT, path, commands.into())).await?;
    tracing::info!("registered {count} commands");
    Ok(())
}

pub async fn gateway(api: &Api) -> Result<GatewayInfo> {
    let answer = get(api, "finding the gateway", "/gateway/bot").await?;
    let limit = |field| answer["session_start_limit"][field].as_u64();
    Ok(GatewayInfo {
        url: gateway_url(api, &answer["url"])?,
        shards: answer["shards"].as_u64().unwrap_or(1).max(1),
        sessions_left: limit("remaining").unwrap_or(u64::MAX),
        until_more_sessions: Duration::from_millis(limit("reset_after").unwrap_or_default()),
    })
}

/// The gateway gets the token, so a stand-in may name only this machine.
pub fn gateway_url(api: &Api, named: &Value) -> Result<Url> {
    let url = named.as_str().and_then(|url| Url::parse(url).ok());
    let mut url = url.context("Discord named no gateway")?;
    ensure!(
        api.stand_in.is_none() || is_loopback(&url),
        "the stand-in at DISCORD_API_URL names a gateway that is not on this machine"
    );
    url.set_query(Some("v=10&encoding=json"));
    Ok(url)
}

async fn get(api: &Api, what: &'static str, path: &str) -> Result<Value> {
    retry(api, what, Call::new(Method::GET, path.to_owned(), Value::Null)).await
}

/// Tries until Discord answers. Only its refusal of the request itself ends that.
async fn retry(api: &Api, what: &'static str, call: Call<'_>) -> Result<Value> {
    let mut pauses = PAUSES;
    loop {
        api.unpaused().await;
        let failure = match api.send(&call).await {
            // The answer broke off.
            Ok(Value::Null) if call.method == Method::GET => {
                Failure::Unanswered("no answer".into())
            }
            Ok(answer) => return Ok(answer),
            Err(failure) => failure,
        };
        let pause = match failure {
            Failure::Refused { status: StatusCode::UNAUTHORIZED, .. } => {
                return Err(rejected_token());
            }
            Failure::Refused { .. } => return Err(failure).context(what),
            Failure::Limited(wait) => wait.max(pauses.pause()),
            Failure::NotCarriedOut(_) | Failure::Unanswered(_) => pauses.pause(),
        };
        tracing::warn!("{what} failed ({failure}); trying again in {pause:?}");
        tokio::time::sleep(pause).await;
    }
}

pub fn rejected_token() -> Error {
    anyhow!("Discord rejected the bot token. To get a new one:\n  {HOW_TO_GET_A_TOKEN}")
}
