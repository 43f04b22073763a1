//! Fetches a file that someone attached to a command.

use std::time::Duration;

use reqwest::redirect::Policy;
use reqwest::{Client, StatusCode};
use url::Url;

const ORIGINS: [&str; 2] = ["https://cdn.discordapp.com", "https://media.discordapp.net"];
/// A download may take this many seconds, plus one for each MiB of its size limit.
const SECONDS: u64 = 10;

#[derive(Debug, thiserror::Error)]
pub enum Undownloaded {
    #[error("it is too large")]
    TooLarge,
    #[error("it is not on Discord's attachment hosts")]
    Elsewhere,
    #[error("the answer was {0}")]
    Status(StatusCode),
    #[error(transparent)]
    Failed(reqwest::Error),
}

impl From<reqwest::Error> for Undownloaded {
    /// Drops the URL from the error, because it is signed and must stay out of the log.
    fn from(error: reqwest::Error) -> Self {
        Self::Failed(error.without_url())
    }
}

/// Downloads a file of at most `max_bytes` from Discord's attachment hosts. If there is a
/// `stand_in` for Discord, that is the only host allowed.
pub async fn download(
    url: &str,
    stand_in: Option<&str>,
    max_bytes: usize,
) -> Result<Vec<u8>, Undownloaded> {
    let url = allowed(url, stand_in).ok_or(Undownloaded::Elsewhere)?;
    let time_limit = Duration::from_secs(SECONDS + (max_bytes >> 20) as u64);
    let client = Client::builder().redirect(Policy::none()).timeout(time_limit);
    let client = if stand_in.is_some() { client.no_proxy() } else { client };
    let mut response = client.build()?.get(url).send().await?;
    if response.status() != StatusCode::OK {
        return Err(Undownloaded::Status(response.status()));
    }
    let length = response.content_length().unwrap_or_default();
    let length = usize::try_from(length).ok().filter(|&length| length <= max_bytes);
    let mut bytes = Vec::with_capacity(length.ok_or(Undownloaded::TooLarge)?);
    while let Some(chunk) = response.chunk().await? {
        if bytes.len() + chunk.len() > max_bytes {
            return Err(Undownloaded::TooLarge);
        }
        bytes.extend(chunk);
    }
    Ok(bytes)
}

fn allowed(url: &str, stand_in: Option<&str>) -> Option<Url> {
    let url = Url::parse(url).ok()?;
    let origins = if stand_in.is_some() { stand_in.as_slice() } else { &ORIGINS };
    let is_its_own =
        |origin: &&str| Url::parse(origin).is_ok_and(|known| known.origin() == url.origin());
    origins.iter().any(is_its_own).then_some(url)
}

#[cfg(test)]
mod tests {
    use super::allowed;

    #[test]
    fn only_discord_or_its_stand_in_is_allowed() {
        let stand_in = Some("http://127.0.0.1:8000");
        for (url, stand_in, is_allowed) in [
            ("https://cdn.discordapp.com/attachments/1/2/a.csv?ex=1", None, true),
            ("http://cdn.discordapp.com/a.csv", None, false),
            ("https://cdn.discordapp.com.invalid/a.csv", None, false),
            ("http://127.0.0.1:8000/a.csv", None, false),
            ("http://127.0.0.1:8000/a.csv", stand_in, true),
            ("http://127.0.0.1:8001/a.csv", stand_in, false),
            ("https://cdn.discordapp.com/a.csv", stand_in, false),
        ] {
            assert_eq!(allowed(url, stand_in).is_some(), is_allowed, "{url}");
        }
    }
}
