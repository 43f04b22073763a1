//! Sets up serenity's HTTP client, and sorts its errors by whether a request may be sent again.

use std::error::Error as _;
use std::time::Duration;

use reqwest::redirect::Policy;
use serenity::all::{Error, Http, HttpBuilder, HttpError, StatusCode};
use tokio::time::timeout;

pub const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
pub const UPLOAD_TIMEOUT: Duration = Duration::from_secs(30);
/// serenity gives this error code to an answer that is not Discord's JSON.
const NOT_JSON: isize = -1;

/// Who the bot is and where Discord is. It has no `Debug`, so the token cannot end up in a log.
pub struct Login {
    pub token: String,
    /// The origin of a stand-in for Discord on this machine.
    pub stand_in: Option<String>,
}

impl Login {
    /// Makes an HTTP client with serenity's rate limiter off. The limiter would make all
    /// interactions' edits wait for each other, and while it is on, requests ignore the stand-in.
    pub fn http(&self) -> reqwest::Result<Http> {
        let client = reqwest::Client::builder().redirect(Policy::none()).timeout(UPLOAD_TIMEOUT);
        let http = HttpBuilder::new(&self.token).ratelimiter_disabled(true);
        Ok(match &self.stand_in {
            Some(origin) => http.proxy(origin).client(client.no_proxy().build()?).build(),
            None => http.client(client.build()?).build(),
        })
    }
}

/// Why a request failed. It holds no URL, since a URL may contain an interaction's token.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// serenity does not pass on how long the limit lasts.
    #[error("rate limited")]
    Limited,
    /// Discord would refuse the same request again.
    #[error("{status}: {message}")]
    Refused { status: StatusCode, code: isize, message: String },
    /// Discord did not carry out the request, so it is safe to send it again.
    #[error("{0}")]
    NotCarriedOut(String),
    /// Discord may or may not have carried out the request.
    #[error("{0}")]
    Unanswered(String),
}

/// Sends a request once. `None` means that it succeeded, but serenity could not decode the answer.
pub async fn attempt<T>(
    time_limit: Duration,
    request: impl Future<Output = serenity::Result<T>>,
) -> Result<Option<T>, Failure> {
    match timeout(time_limit, request).await {
        Ok(Ok(answer)) => Ok(Some(answer)),
        Ok(Err(Error::Json(_))) => Ok(None),
        Ok(Err(Error::Http(error))) => Err(error.into()),
        Ok(Err(unsent)) => {
            let message = unsent.to_string();
            Err(Failure::Refused { status: StatusCode::BAD_REQUEST, code: 0, message })
        }
        Err(_) => Err(Failure::Unanswered("no answer".to_owned())),
    }
}

impl From<HttpError> for Failure {
    fn from(error: HttpError) -> Self {
        let HttpError::UnsuccessfulRequest(response) = &error else {
            // Only the innermost cause says what happened, and the outer ones quote the address.
            let causes = std::iter::successors(error.source(), |&cause| cause.source());
            let why = causes.skip(1).last().map_or_else(|| error.to_string(), ToString::to_string);
            return match error {
                HttpError::Request(error) if !error.is_connect() => Self::Unanswered(why),
                _ => Self::NotCarriedOut(why),
            };
        };
        let (status, code) = (response.status_code, response.error.code);
        match status {
            StatusCode::TOO_MANY_REQUESTS => Self::Limited,
            // This is how the proxy in front of Discord bans an address for a time.
            StatusCode::FORBIDDEN if code == NOT_JSON => Self::Limited,
            StatusCode::REQUEST_TIMEOUT
            | StatusCode::BAD_GATEWAY
            | StatusCode::SERVICE_UNAVAILABLE => Self::NotCarriedOut(status.to_string()),
            _ if status.is_client_error() => {
                let message = if code == NOT_JSON { String::new() } else { error.to_string() };
                Self::Refused { status, code, message }
            }
            _ => Self::Unanswered(status.to_string()),
        }
    }
}
