//! From a token to a client with its commands registered.
//!
//! Commands are registered before the gateway is opened, so the bot is never online but mute.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Error, Result, anyhow, ensure};
use poise::serenity_prelude::{
    self as serenity, Client, ClientBuilder, GatewayError, GatewayIntents, Http, HttpBuilder,
    InstallationContext, StatusCode,
};
use tokio_util::task::TaskTracker;

use super::{Bot, commands, dispatch};
use crate::config::{HOW_TO_GET_A_TOKEN, is_loopback};

/// serenity sets no time limit of its own.
pub const PATIENCE: Duration = Duration::from_secs(10);
const FIRST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// Discord resets the token of a bot that starts too many sessions in a day, as a crash loop would.
const SPARE_SESSIONS: u64 = 20;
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

/// The client, not yet started, and the number of shards that Discord recommends.
pub async fn client(http: Http, bot: &Arc<Bot>, replies: &TaskTracker) -> Result<(Client, u32)> {
    let application =
        persist("reading the application", || http.get_current_application_info()).await?;
    http.set_application_id(application.id);
    tracing::info!(
        "invite the bot with https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={PERMISSIONS}",
        application.id
    );
    let has_user_install =
        application.integration_types_config.contains_key(&InstallationContext::User);
    if !has_user_install {
        tracing::warn!(
            "User Install is off on the application's Installation page, so commands work only where the bot is added"
        );
    }

    let commands = commands::all(&bot.desk.offers, has_user_install);
    let definitions = poise::builtins::create_application_commands(&commands);
    persist("registering commands", || http.create_global_commands(&definitions)).await?;
    tracing::info!("registered {} commands", definitions.len());

    let gateway = persist("finding the gateway", || http.get_bot_gateway()).await?;
    let is_local = url::Url::parse(&gateway.url).is_ok_and(|url| is_loopback(&url));
    ensure!(
        http.proxy.is_none() || is_local,
        "the stand-in at DISCORD_API_URL names a gateway that is not on this machine"
    );

    let sessions = gateway.session_start_limit;
    if sessions.remaining < u64::from(gateway.shards) + SPARE_SESSIONS {
        let pause = Duration::from_millis(sessions.reset_after);
        tracing::warn!("today's gateway sessions are nearly used up; waiting {pause:?} for more");
        tokio::time::sleep(pause).await;
    }

    let framework = dispatch::Framework::new(commands, Arc::clone(bot), replies.clone());
    let client = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS).framework(framework);
    let client = tokio::time::timeout(LONGEST_PAUSE, client)
        .await
        .map_err(|_| anyhow!("Discord stopped answering during start-up"))??;
    // If its own request for the address failed, serenity has fallen back on the real Discord.
    *client.ws_url.lock().await = gateway.url;
    Ok((client, gateway.shards.max(1)))
}

/// Tries until Discord answers. Only its refusal of the request itself ends that.
async fn persist<T, Attempt>(what: &str, attempt: impl Fn() -> Attempt) -> Result<T>
where
    Attempt: Future<Output = serenity::Result<T>>,
{
    let mut pause = FIRST_PAUSE;
    loop {
        let why = match tokio::time::timeout(PATIENCE, attempt()).await {
            Ok(Ok(answer)) => return Ok(answer),
            Ok(Err(error)) if is_refusal(&error) => {
                return Err(explain(error).context(what.to_owned()));
            }
            Ok(Err(error)) => error.to_string(),
            Err(_) => "no answer".to_owned(),
        };
        tracing::warn!("{what} failed ({why}); trying again in {pause:?}");
        tokio::time::sleep(pause).await;
        pause = LONGEST_PAUSE.min(pause * 2);
    }
}

fn status(error: &serenity::Error) -> Option<StatusCode> {
    match error {
        serenity::Error::Http(error) => error.status_code(),
        _ => None,
    }
}

/// Whether the same request would fail again.
pub fn is_refusal(error: &serenity::Error) -> bool {
    let is_passing =
        |status| matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::REQUEST_TIMEOUT);
    status(error).is_some_and(|status| status.is_client_error() && !is_passing(status))
}

/// Adds what to fix.
pub fn explain(error: serenity::Error) -> Error {
    match error {
        _ if status(&error) == Some(StatusCode::UNAUTHORIZED) => rejected_token(),
        serenity::Error::Gateway(GatewayError::InvalidAuthentication) => rejected_token(),
        serenity::Error::Gateway(
            GatewayError::InvalidGatewayIntents | GatewayError::DisallowedGatewayIntents,
        ) => anyhow!(
            "Discord refused the bot's gateway intents (close code 4013 or 4014). It asks only for Guilds: check the application's Bot page, and upgrade Magnetite"
        ),
        error => error.into(),
    }
}

fn rejected_token() -> Error {
    anyhow!("Discord rejected the bot token. To get a new one:\n  {HOW_TO_GET_A_TOKEN}")
}
