//! Gets the replies to one interaction to Discord: the text first, then its files, with retries.

use std::sync::Arc;
use std::time::Duration;

use poise::serenity_prelude::{
    self as serenity, Builder, CreateInteractionResponse as Response,
    CreateInteractionResponseMessage, InteractionId,
};
use tokio::time::{sleep, timeout};

use super::message::Message;
use super::retry::{Backoff, HTTP_TIMEOUT, cause, refusal};
use super::uplink::Uplink;

/// Discord's time for the first response.
const DEADLINE: Duration = Duration::from_secs(3);
const UPLOAD_TIMEOUT: Duration = Duration::from_secs(30);
const RETRIES: usize = 4;
/// All four retries of a first response fit into its deadline.
const PAUSES: Backoff = Backoff::new(Duration::from_millis(100), Duration::from_secs(1));

const UNKNOWN_MESSAGE: isize = 10_008;
const UNKNOWN_INTERACTION: isize = 10_062;
const ALREADY_ACKNOWLEDGED: isize = 40_060;

/// Where an answer goes. A mistake is always a new private message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Public,
    Private,
    /// Over the message whose button was pressed.
    Over,
}

/// Holds no token, so it may be logged.
#[derive(Debug, thiserror::Error)]
pub enum Undelivered {
    #[error("the reply missed Discord's three seconds")]
    TooLate,
    #[error("Discord refused the reply ({0})")]
    Refused(String),
    #[error("the reply did not get through ({0})")]
    Failed(String),
}

type Sent = Result<(), Undelivered>;

#[derive(Clone)]
pub struct Delivery {
    uplink: Arc<Uplink>,
    id: InteractionId,
    token: String,
}

impl Delivery {
    pub fn new(uplink: &Arc<Uplink>, id: InteractionId, token: &str) -> Self {
        Self { uplink: Arc::clone(uplink), id, token: token.to_owned() }
    }

    /// The first response, which must carry no files.
    pub async fn respond(&self, response: Response) -> Sent {
        let _turn =
            timeout(DEADLINE, self.uplink.text_turn()).await.or(Err(Undelivered::TooLate))?;
        let http = &*self.uplink.http;
        self.send(HTTP_TIMEOUT, || response.clone().execute(http, (self.id, &self.token))).await
    }

    pub async fn reply(&self, message: Message, place: Place) -> Sent {
        let text = message.without_files().response();
        self.respond(match place {
            Place::Over => Response::UpdateMessage(text),
            _ => Response::Message(text.ephemeral(place == Place::Private)),
        })
        .await?;
        self.add_files(message).await;
        Ok(())
    }

    /// Promises a reply, which [`Self::complete`] then gives.
    pub async fn defer(&self, place: Place) -> Sent {
        let thinking = CreateInteractionResponseMessage::new().ephemeral(place == Place::Private);
        self.respond(match place {
            Place::Over => Response::Acknowledge,
            _ => Response::Defer(thinking),
        })
        .await
    }

    pub async fn complete(&self, message: Message) -> Sent {
        let text = message.without_files();
        match self.as_text(self.edit(&text, HTTP_TIMEOUT)).await {
            Ok(()) => self.add_files(message).await,
            // The work is done and may be stored, so an apology would be untrue.
            Err(error) => {
                tracing::warn!("{error}; sending it as a new message");
                self.follow_up(text).await?;
            }
        }
        Ok(())
    }

    /// Deletes the promise that [`Self::defer`] made.
    pub async fn withdraw(&self) -> Sent {
        let delete = || self.uplink.http.delete_original_interaction_response(&self.token);
        self.as_text(self.send(HTTP_TIMEOUT, delete)).await
    }

    /// A private message after the first response.
    pub async fn follow_up(&self, message: Message) -> Sent {
        let post = async |message: &Message, limit| {
            let http = &*self.uplink.http;
            let follow_up = message.clone().follow_up().ephemeral(true);
            self.send(limit, || follow_up.clone().execute(http, (None, &self.token))).await
        };
        if self.upload(&message, post(&message, UPLOAD_TIMEOUT)).await {
            return Ok(());
        }
        self.as_text(post(&message.without_files(), HTTP_TIMEOUT)).await
    }

    async fn add_files(&self, message: Message) {
        self.upload(&message, self.edit(&message, UPLOAD_TIMEOUT)).await;
    }

    /// Whether `message` has files and `request` delivered them. If not, the text can stand alone.
    async fn upload(&self, message: &Message, request: impl Future<Output = Sent>) -> bool {
        let size = message.file_size();
        if size == 0 {
            return false;
        }
        let why = match self.uplink.upload(size, request).await {
            Some(Ok(())) => return true,
            Some(Err(error)) => error.to_string(),
            None => "too many uploads are waiting".to_owned(),
        };
        tracing::warn!("a reply goes without its files: {why}");
        false
    }

    async fn as_text(&self, request: impl Future<Output = Sent>) -> Sent {
        let _turn = self.uplink.text_turn().await;
        request.await
    }

    async fn edit(&self, message: &Message, limit: Duration) -> Sent {
        self.send(limit, || message.clone().edit().execute(&*self.uplink.http, &self.token)).await
    }

    async fn send<T, Attempt>(&self, limit: Duration, attempt: impl Fn() -> Attempt) -> Sent
    where
        Attempt: Future<Output = serenity::Result<T>>,
    {
        let (mut pauses, mut retries) = (PAUSES, 0);
        loop {
            let why = match timeout(limit, attempt()).await {
                // Discord took it, even if serenity cannot decode the message that came back.
                Ok(Ok(_) | Err(serenity::Error::Json(_))) => return Ok(()),
                Ok(Err(error)) => {
                    let why = cause(&error).replace(&self.token, "…");
                    match refusal(&error).map(|response| response.error.code) {
                        Some(UNKNOWN_INTERACTION) => return Err(Undelivered::TooLate),
                        // An earlier attempt arrived, and only its answer was lost.
                        Some(ALREADY_ACKNOWLEDGED | UNKNOWN_MESSAGE) if retries > 0 => {
                            return Ok(());
                        }
                        Some(_) => return Err(Undelivered::Refused(why)),
                        None => why,
                    }
                }
                Err(_) => "no answer".to_owned(),
            };
            if retries == RETRIES {
                return Err(Undelivered::Failed(why));
            }
            retries += 1;
            sleep(pauses.pause()).await;
        }
    }
}
