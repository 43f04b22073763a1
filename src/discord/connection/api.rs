//! One request to Discord's HTTP API, and whether it may be sent again.
//!
//! serenity's client puts all interactions' edits in one rate limit, and decodes whole answers.

use std::error::Error;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::Result;
use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, HeaderMap, HeaderValue, RETRY_AFTER};
use reqwest::multipart::{Form, Part};
use reqwest::redirect::Policy;
use reqwest::{Client, Method, Response, StatusCode};
use serde_json::Value;
use tokio::time::{Instant, sleep_until};

const ORIGIN: &str = "https://discord.com";
const USER_AGENT: &str = concat!("DiscordBot (magnetite, ", env!("CARGO_PKG_VERSION"), ")");
const TIMEOUT: Duration = Duration::from_secs(10);
const UPLOAD_TIMEOUT: Duration = Duration::from_secs(30);
/// Discord's longest bans last a day.
const MAX_RETRY_AFTER: f64 = 86_400.0;

pub struct Api {
    client: Client,
    /// The origin of a stand-in for Discord on this machine.
    pub stand_in: Option<String>,
    /// The end of a global rate limit.
    paused_until: Mutex<Instant>,
}

pub struct Call<'a> {
    pub method: Method,
    pub path: String,
    /// Null for none.
    pub body: Value,
    pub files: Vec<&'a File>,
}

impl Call<'_> {
    pub fn new(method: Method, path: String, body: Value) -> Self {
        Self { method, path, body, files: Vec::new() }
    }
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: &'static str,
    pub bytes: Vec<u8>,
}

/// It holds no address, and so no interaction's token.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("rate limited for {0:?}")]
    Limited(Duration),
    /// The same request would be refused again.
    #[error("{status}: {message}")]
    Refused { status: StatusCode, code: u64, message: String },
    #[error("{0}")]
    NotCarriedOut(String),
    /// Discord may have carried it out.
    #[error("{0}")]
    Unanswered(String),
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let why = if error.is_timeout() { "no answer".to_owned() } else { root_cause(&error) };
        if error.is_connect() { Self::NotCarriedOut(why) } else { Self::Unanswered(why) }
    }
}

/// The layers above it say little.
pub fn root_cause(error: &(dyn Error + 'static)) -> String {
    let causes = std::iter::successors(Some(error), |&error| error.source());
    causes.last().map(ToString::to_string).unwrap_or_default()
}

impl Api {
    pub fn new(token: &str, stand_in: Option<String>) -> Result<Self> {
        let mut authorization = HeaderValue::try_from(format!("Bot {token}"))?;
        authorization.set_sensitive(true);
        let client = Client::builder()
            .default_headers(HeaderMap::from_iter([(AUTHORIZATION, authorization)]))
            .user_agent(USER_AGENT)
            .redirect(Policy::none());
        let client = if stand_in.is_some() { client.no_proxy() } else { client };
        Ok(Self { client: client.build()?, stand_in, paused_until: Mutex::new(Instant::now()) })
    }

    /// Waits out a global rate limit.
    pub async fn unpaused(&self) {
        let until = *self.paused_until.lock().unwrap_or_else(PoisonError::into_inner);
        if until > Instant::now() {
            sleep_until(until).await;
        }
    }

    /// Gives the answer, which is null if there is none to read.
    pub async fn send(&self, call: &Call<'_>) -> Result<Value, Failure> {
        let url = format!("{}/api/v10{}", self.stand_in.as_deref().unwrap_or(ORIGIN), call.path);
        let request = self.client.request(call.method.clone(), url).timeout(TIMEOUT);
        let request = if call.body.is_null() {
            request
        } else if call.files.is_empty() {
            request.header(CONTENT_TYPE, "application/json").body(call.body.to_string())
        } else {
            let mut form =
                Form::new().percent_encode_noop().text("payload_json", call.body.to_string());
            for (at, file) in call.files.iter().enumerate() {
                let part = Part::bytes(file.bytes.clone()).file_name(file.name);
                form = form.part(format!("files[{at}]"), part);
            }
            request.multipart(form).timeout(UPLOAD_TIMEOUT)
        };
        self.read(request.send().await?).await
    }

    async fn read(&self, response: Response) -> Result<Value, Failure> {
        let (status, header) = (response.status(), response.headers().get(RETRY_AFTER).cloned());
        let body = response.bytes().await.unwrap_or_default();
        let body: Value = serde_json::from_slice(&body).unwrap_or_default();
        match status {
            _ if status.is_success() => Ok(body),
            StatusCode::TOO_MANY_REQUESTS => {
                // A ban by Discord's proxy has only the header.
                let seconds = body["retry_after"].as_f64();
                let seconds =
                    seconds.or_else(|| header?.to_str().ok()?.parse::<u32>().ok().map(f64::from));
                let wait =
                    Duration::from_secs_f64(seconds.unwrap_or(1.0).clamp(0.0, MAX_RETRY_AFTER));
                if body["global"] == true {
                    let mut until =
                        self.paused_until.lock().unwrap_or_else(PoisonError::into_inner);
                    *until = until.max(Instant::now() + wait);
                }
                Err(Failure::Limited(wait))
            }
            StatusCode::REQUEST_TIMEOUT
            | StatusCode::BAD_GATEWAY
            | StatusCode::SERVICE_UNAVAILABLE => Err(Failure::NotCarriedOut(status.to_string())),
            _ if status.is_client_error() => {
                let message = body["message"].as_str().unwrap_or_default();
                let fields = body.get("errors").map(|it| format!(" {it}")).unwrap_or_default();
                let code = body["code"].as_u64().unwrap_or_default();
                Err(Failure::Refused { status, code, message: format!("{message}{fields}") })
            }
            _ => Err(Failure::Unanswered(status.to_string())),
        }
    }
}
