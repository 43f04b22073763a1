//! Gets the replies to one interaction to Discord: the text first, then its files, with retries.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use super::message::Message;
use super::posted::EPHEMERAL;
use super::uplink::Uplink;
use crate::discord::connection::{Backoff, Call, Failure};

/// Discord's time for the first response.
const DEADLINE: Duration = Duration::from_secs(3);
const RETRIES: usize = 4;
/// All four retries of a first response fit into its deadline.
const PAUSES: Backoff = Backoff::new(Duration::from_millis(100), Duration::from_secs(1));
/// A later request waits out a rate limit up to this long.
const MAX_WAIT: Duration = Duration::from_secs(60);

const UNKNOWN_MESSAGE: u64 = 10_008;
const UNKNOWN_INTERACTION: u64 = 10_062;
const ALREADY_ACKNOWLEDGED: u64 = 40_060;

/// The types of first responses.
const MESSAGE: u8 = 4;
const DEFERRED_MESSAGE: u8 = 5;
const DEFERRED_UPDATE: u8 = 6;
const UPDATE: u8 = 7;
const CHOICES: u8 = 8;
const FORM: u8 = 9;

const ORIGINAL: &str = "@original";

/// Where an answer goes. A mistake is always a new private message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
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
    #[error("a follow-up may or may not have been posted ({0})")]
    Uncertain(String),
}

type Sent<T = ()> = Result<T, Undelivered>;

/// A message whose text has arrived.
pub struct Delivered {
    id: String,
    pub has_files: bool,
}

#[derive(Clone)]
pub struct Delivery {
    uplink: Arc<Uplink>,
    application: u64,
    id: u64,
    token: String,
    /// Where the reply that has been promised will go.
    deferred: Arc<OnceLock<Destination>>,
}

impl Delivery {
    pub fn new(uplink: &Arc<Uplink>, application: u64, id: u64, token: &str) -> Self {
        let (uplink, token) = (Arc::clone(uplink), token.to_owned());
        Self { uplink, application, id, token, deferred: Arc::default() }
    }

    pub async fn offer(&self, choices: Vec<String>) -> Sent {
        // Label and value are the same, since clients sometimes send the label.
        let choices = choices.iter().map(|it| json!({ "name": it, "value": it }));
        self.respond(CHOICES, json!({ "choices": Value::from_iter(choices) })).await
    }

    pub async fn open_form(&self, form: Value) -> Sent {
        self.respond(FORM, form).await
    }

    /// Promises a reply, unless that has been done.
    pub async fn defer(&self, to: Destination) -> Sent {
        if self.deferred.get().is_none() {
            let kind = if to == Destination::Over { DEFERRED_UPDATE } else { DEFERRED_MESSAGE };
            self.respond(kind, addressed(json!({}), to)).await?;
            self.deferred.get_or_init(|| to);
        }
        Ok(())
    }

    pub async fn reply(&self, message: &Message, to: Destination) -> Sent<Delivered> {
        let to = if message.is_mistake() { Destination::Private } else { to };
        let text = message.without_files();
        let id = match self.deferred.get() {
            None => {
                let kind = if to == Destination::Over { UPDATE } else { MESSAGE };
                self.respond(kind, addressed(text.payload(), to)).await?;
                ORIGINAL.to_owned()
            }
            Some(&promised) if promised == to => {
                self.edit_or_follow_up(ORIGINAL, text.payload(), &text).await?
            }
            // A promised reply keeps its privacy, so this has to be a message of its own.
            Some(&promised) => {
                if promised != Destination::Over {
                    self.send(&self.message(Method::DELETE, ORIGINAL, Value::Null)).await?;
                }
                self.follow_up(&text).await?
            }
        };
        Ok(Delivered { has_files: self.add_files(&id, message).await, id })
    }

    /// Changes the text of a reply, and leaves its files.
    pub async fn amend(&self, delivered: &Delivered, message: &Message) -> Sent {
        let text = message.without_files();
        self.edit_or_follow_up(&delivered.id, message.text_payload(), &text).await.map(drop)
    }

    /// A private message after the first response. Gives its id.
    pub async fn follow_up(&self, text: &Message) -> Sent<String> {
        let body = addressed(text.payload(), Destination::Private);
        let posted = self.send(&Call::new(Method::POST, self.webhook(), body)).await?;
        Ok(posted["id"].as_str().unwrap_or_default().to_owned())
    }

    /// What the reply tells of is done and may be stored, so an apology would be untrue.
    async fn edit_or_follow_up(&self, id: &str, edit: Value, text: &Message) -> Sent<String> {
        match self.send(&self.message(Method::PATCH, id, edit)).await {
            Ok(_) => Ok(id.to_owned()),
            Err(error) => {
                tracing::warn!("{error}; sending it as a new message");
                self.follow_up(text).await
            }
        }
    }

    /// False if any is missing. The text says so until they arrive.
    async fn add_files(&self, id: &str, message: &Message) -> bool {
        let files = message.files();
        if files.is_empty() {
            return true;
        }
        let sent =
            self.send(&Call { files, ..self.message(Method::PATCH, id, message.payload()) }).await;
        sent.inspect_err(|why| tracing::warn!("a reply goes without its files: {why}")).is_ok()
    }

    fn webhook(&self) -> String {
        format!("/webhooks/{}/{}", self.application, self.token)
    }

    fn message(&self, method: Method, id: &str, body: Value) -> Call<'static> {
        Call::new(method, format!("{}/messages/{id}", self.webhook()), body)
    }

    /// The first response, which carries no files.
    async fn respond(&self, kind: u8, data: Value) -> Sent {
        let path = format!("/interactions/{}/{}/callback", self.id, self.token);
        let call = Call::new(Method::POST, path, json!({ "type": kind, "data": data }));
        self.send(&call).await.map(drop)
    }

    async fn send(&self, call: &Call<'_>) -> Sent<Value> {
        let is_first = call.path.ends_with("/callback");
        // Discord refuses a second first response, but would post a second follow-up.
        let is_repeatable = is_first || call.method != Method::POST;
        let (mut pauses, mut retries) = (PAUSES, 0);
        loop {
            let failure = match self.attempt(call, is_first).await? {
                Ok(answer) => return Ok(answer),
                Err(failure) => failure,
            };
            let why = failure.to_string().replace(&self.token, "…");
            let pause = match failure {
                Failure::Refused { code: UNKNOWN_INTERACTION, .. } => {
                    return Err(Undelivered::TooLate);
                }
                // An earlier attempt arrived, and only its answer was lost.
                Failure::Refused { code: ALREADY_ACKNOWLEDGED, .. } if retries > 0 => {
                    return Ok(Value::Null);
                }
                Failure::Refused { code: UNKNOWN_MESSAGE, .. } if call.method == Method::DELETE => {
                    return Ok(Value::Null);
                }
                Failure::Refused { .. } => return Err(Undelivered::Refused(why)),
                Failure::Limited(wait) if is_first && wait >= DEADLINE => {
                    return Err(Undelivered::TooLate);
                }
                Failure::Limited(wait) => Some(wait).filter(|&wait| wait <= MAX_WAIT),
                Failure::Unanswered(_) if !is_repeatable => {
                    return Err(Undelivered::Uncertain(why));
                }
                Failure::NotCarriedOut(_) | Failure::Unanswered(_) => Some(pauses.pause()),
            };
            sleep(pause.filter(|_| retries < RETRIES).ok_or(Undelivered::Failed(why))?).await;
            retries += 1;
        }
    }

    /// It holds a share of the link only while it sends, so that no pause delays another reply.
    async fn attempt(&self, call: &Call<'_>, is_first: bool) -> Sent<Result<Value, Failure>> {
        let (uplink, api) = (&self.uplink, &self.uplink.api);
        if is_first {
            // No global rate limit binds a first response.
            let _permit =
                timeout(DEADLINE, uplink.text_permit()).await.or(Err(Undelivered::TooLate))?;
            return Ok(api.send(call).await);
        }
        api.unpaused().await;
        if call.files.is_empty() {
            let _permit = uplink.text_permit().await;
            return Ok(api.send(call).await);
        }
        let size = call.files.iter().map(|file| file.bytes.len()).sum();
        let sent = uplink.upload(size, api.send(call)).await;
        sent.ok_or_else(|| Undelivered::Failed("too many uploads are waiting".to_owned()))
    }
}

fn addressed(mut data: Value, to: Destination) -> Value {
    if to == Destination::Private {
        data["flags"] = EPHEMERAL.into();
    }
    data
}
