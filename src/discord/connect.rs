//! What the bot asks Discord before it opens a gateway session.

use std::time::Duration;

use anyhow::{Error, Result, anyhow, ensure};
use poise::serenity_prelude::{
    self as serenity, BotGateway, CreateCommand, CurrentApplicationInfo, GatewayError, Http,
    HttpBuilder, InstallationContext, StatusCode,
};

use super::retry::{Backoff, HTTP_TIMEOUT, cause, refusal};
use crate::config::{HOW_TO_GET_A_TOKEN, is_loopback};

const PAUSES: Backoff = Backoff::new(Duration::from_millis(500), Duration::from_secs(60));
/// View channels, send messages, embed links and attach files.
const PERMISSIONS: u64 = 52_224;

pub fn http(token: &str, stand_in: Option<String>) -> Http {
    let builder = HttpBuilder::new(token);
    match stand_in {
        // With its rate limiter on, serenity ignores the proxy and calls discord.com.
        Some(origin) => builder.proxy(origin).ratelimiter_disabled(true).build(),
        None => builder.build(),
    }
}

/// Reads the application, and logs what its operator has to know about it.
pub async fn application(http: &Http) -> Result<CurrentApplicationInfo> {
    let application =
        retry("reading the application", || http.get_current_application_info()).await?;
    http.set_application_id(application.id);
    tracing::info!(
        "invite the bot with https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={PERMISSIONS}",
        application.id
    );
    if !has_user_install(&application) {
        tracing::warn!(
            "User Install is off on the application's Installation page, so commands work only where the bot is added"
        );
    }
    if application.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty()) {
        tracing::warn!(
            "an Interactions Endpoint URL is set, so Discord sends every command there and none to this bot; clear it on the application's General Information page"
        );
    }
    Ok(application)
}

pub fn has_user_install(application: &CurrentApplicationInfo) -> bool {
    application.integration_types_config.contains_key(&InstallationContext::User)
}

pub async fn register(http: &Http, commands: &Vec<CreateCommand>) -> Result<()> {
    retry("registering commands", || http.create_global_commands(commands)).await?;
    tracing::info!("registered {} commands", commands.len());
    Ok(())
}

/// The gateway's address, its shards and the sessions left today.
pub async fn gateway(http: &Http) -> Result<BotGateway> {
    let gateway = retry("finding the gateway", || http.get_bot_gateway()).await?;
    let is_local = url::Url::parse(&gateway.url).is_ok_and(|url| is_loopback(&url));
    ensure!(
        http.proxy.is_none() || is_local,
        "the stand-in at DISCORD_API_URL names a gateway that is not on this machine"
    );
    Ok(gateway)
}

/// Tries until Discord answers. Only its refusal of the request itself ends that.
async fn retry<T, Attempt>(what: &str, attempt: impl Fn() -> Attempt) -> Result<T>
where
    Attempt: Future<Output = serenity::Result<T>>,
{
    let mut pauses = PAUSES;
    loop {
        let why = match tokio::time::timeout(HTTP_TIMEOUT, attempt()).await {
            Ok(Ok(answer)) => return Ok(answer),
            Ok(Err(error)) if refusal(&error).is_some() => {
                return Err(explain(&error).context(what.to_owned()));
            }
            Ok(Err(error)) => cause(&error),
            Err(_) => "no answer".to_owned(),
        };
        let pause = pauses.pause();
        tracing::warn!("{what} failed ({why}); trying again in {pause:?}");
        tokio::time::sleep(pause).await;
    }
}

/// Adds what to fix.
pub fn explain(error: &serenity::Error) -> Error {
    let status = refusal(error).map(|response| response.status_code);
    match error {
        _ if status == Some(StatusCode::UNAUTHORIZED) => rejected_token(),
        serenity::Error::Gateway(GatewayError::InvalidAuthentication) => rejected_token(),
        serenity::Error::Gateway(
            GatewayError::InvalidGatewayIntents | GatewayError::DisallowedGatewayIntents,
        ) => anyhow!(
            "Discord refused the bot's gateway intents (close code 4013 or 4014). It asks only for Guilds: check the application's Bot page, and upgrade Magnetite"
        ),
        error => anyhow!(cause(error)),
    }
}

fn rejected_token() -> Error {
    anyhow!("Discord rejected the bot token. To get a new one:\n  {HOW_TO_GET_A_TOKEN}")
}
