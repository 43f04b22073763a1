//! Which failed requests to try again, and how long to wait first.

use std::error::Error;
use std::time::Duration;

use poise::serenity_prelude::{self as serenity, ErrorResponse, HttpError, StatusCode};

/// serenity sets no time limit of its own.
pub const HTTP_TIMEOUT: Duration = Duration::from_secs(10);

/// Pauses that double up to a limit.
#[derive(Clone, Copy)]
pub struct Backoff {
    next: Duration,
    longest: Duration,
}

impl Backoff {
    pub const fn new(first: Duration, longest: Duration) -> Self {
        Self { next: first, longest }
    }

    pub fn pause(&mut self) -> Duration {
        let doubled = self.longest.min(self.next * 2);
        std::mem::replace(&mut self.next, doubled)
    }
}

/// Discord's answer, if the same request would get it again.
pub fn refusal(error: &serenity::Error) -> Option<&ErrorResponse> {
    let serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) = error else {
        return None;
    };
    let status = response.status_code;
    let may_pass = matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::REQUEST_TIMEOUT);
    (status.is_client_error() && !may_pass).then_some(response)
}

/// What went wrong at the bottom. The layers above it say little, and quote the request's URL.
pub fn cause(error: &serenity::Error) -> String {
    if let serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) = error {
        return format!("{}: {error}", response.status_code);
    }
    let causes = std::iter::successors(Some(error as &dyn Error), |&error| error.source());
    causes.last().map(ToString::to_string).unwrap_or_default()
}
