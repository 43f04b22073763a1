//! Gets the replies to one interaction to Discord: the text first, then its files, with retries.

use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serenity::all::{
    Builder as _, CreateInteractionResponse, CreateInteractionResponseMessage, CreateModal,
    EditInteractionResponse, InteractionId, MessageId, StatusCode,
};
use tokio::time::{Instant, sleep, timeout};

use super::message::Message;
use super::uplink::{LONGEST_TURN, Uplink};
use crate::discord::connection::{Backoff, Failure, REQUEST_TIMEOUT, UPLOAD_TIMEOUT, attempt};
use crate::discord::queue::Asker;

/// How long Discord waits for the first response to an interaction.
const DEADLINE: Duration = Duration::from_secs(3);
const RETRIES: usize = 4;
/// The pauses between retries. They are short, so that all four retries of a first response fit
/// into its deadline.
const PAUSES: Backoff = Backoff::new(Duration::from_millis(100), Duration::from_secs(1));
/// The pauses after a rate limit. They apply only to requests after the first response, which have
/// more time.
const LIMITED_PAUSES: Backoff = Backoff::new(Duration::from_secs(1), Duration::from_secs(8));
/// After this many 404s, nothing more is sent for the interaction. Discord bans a bot that goes on
/// using a token after it has got 404s for it.
const MAX_NOT_FOUND: u8 = 2;

// These are error codes in Discord's JSON answers.
const UNKNOWN_MESSAGE: isize = 10_008;
const ALREADY_ACKNOWLEDGED: isize = 40_060;

/// Where an answer goes. A mistake is always a new private message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Public,
    Private,
    /// The answer replaces the message whose button was pressed.
    Over,
}

/// Why a reply did not reach Discord. It holds no token, so it may be logged.
#[derive(Debug, thiserror::Error)]
pub enum Undelivered {
    #[error("the reply missed Discord's three seconds, or its interaction is gone")]
    TooLate,
    #[error("Discord refused the reply ({0})")]
    Refused(String),
    #[error("the reply did not get through ({0})")]
    Failed(String),
    #[error("a follow-up may or may not have been posted ({0})")]
    Uncertain(String),
}

type Sent<T = ()> = Result<T, Undelivered>;

/// The message that a reply's text went to.
#[derive(Clone, Copy)]
enum Target {
    Original,
    /// Its id is unknown if serenity could not decode Discord's answer.
    FollowUp(Option<MessageId>),
}

/// The kinds of request, which differ in how they wait and whether they may be repeated.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Call {
    FirstResponse,
    Edit,
    Delete,
    FollowUp,
    Upload { bytes: usize },
}

/// Sends the replies to one interaction. Clones share their state, such as whether the reply has
/// been deferred.
#[derive(Clone)]
pub struct Delivery {
    uplink: Arc<Uplink>,
    asker: Asker,
    id: InteractionId,
    token: String,
    /// Where the reply will go, once it has been deferred.
    deferred: Arc<OnceLock<Destination>>,
    /// How many requests Discord has answered with 404.
    not_found: Arc<AtomicU8>,
    /// How long the latest request took, in milliseconds, without its wait for a turn.
    latest_millis: Arc<AtomicU64>,
}

impl Delivery {
    pub fn new(uplink: &Arc<Uplink>, asker: Asker, id: InteractionId, token: &str) -> Self {
        let (uplink, token) = (Arc::clone(uplink), token.to_owned());
        let (deferred, not_found, latest_millis) = Default::default();
        Self { uplink, asker, id, token, deferred, not_found, latest_millis }
    }

    pub async fn open_form(&self, form: CreateModal) -> Sent {
        self.respond(CreateInteractionResponse::Modal(form)).await
    }

    /// Tells Discord that the reply will come later, unless it has been told already.
    pub async fn defer(&self, to: Destination) -> Sent {
        if self.deferred.get().is_none() {
            let promise =
                CreateInteractionResponseMessage::new().ephemeral(to == Destination::Private);
            self.respond(match to {
                Destination::Over => CreateInteractionResponse::Acknowledge,
                _ => CreateInteractionResponse::Defer(promise),
            })
            .await?;
            self.deferred.get_or_init(|| to);
        }
        Ok(())
    }

    /// Sends the message's text and then its files, and returns whether the files arrived too.
    /// Until they do, the text says that an attached file is missing.
    pub async fn reply(&self, message: &Message, to: Destination) -> Sent<bool> {
        let to = if message.is_mistake() { Destination::Private } else { to };
        let text = message.without_files();
        let target = match self.deferred.get() {
            None => self.respond_with(&text, to).await?,
            Some(&promised) if promised == to => self.edit_or_follow_up(text.edit(), &text).await?,
            // A deferred reply cannot change between public and private, so this has to be a
            // message of its own.
            Some(&promised) => {
                if promised != Destination::Over {
                    let http = &self.uplink.http;
                    let delete = || http.delete_original_interaction_response(&self.token);
                    self.send(Call::Delete, delete).await?;
                }
                Target::FollowUp(self.follow_up(&text).await?)
            }
        };
        let files = self.add_files(target, message).await;
        Ok(files.inspect_err(|why| tracing::warn!("a reply goes without its files: {why}")).is_ok())
    }

    /// Changes the text of the first reply, and keeps its files.
    pub async fn amend(&self, message: &Message) -> Sent {
        self.edit_or_follow_up(message.text_edit(), &message.without_files()).await.map(drop)
    }

    /// Shows progress in the place of a deferred reply. The edit is not retried, since the reply
    /// itself matters more. A message that the reply is to replace shows no progress, because the
    /// work may still end in a refusal, which leaves that message as it is.
    pub async fn show_progress(&self, message: &Message) {
        if self.deferred.get() != Some(&Destination::Over) && self.not_found.load(Relaxed) == 0 {
            let edit = || message.text_edit().execute(&self.uplink.http, &self.token);
            if let Ok(Err(Failure::Refused { status: StatusCode::NOT_FOUND, .. })) =
                self.attempt(Call::Edit, &edit).await
            {
                self.not_found.fetch_add(1, Relaxed);
            }
        }
    }

    /// Posts a private message after the first response.
    pub async fn follow_up(&self, text: &Message) -> Sent<Option<MessageId>> {
        let post =
            || text.follow_up().ephemeral(true).execute(&self.uplink.http, (None, &self.token));
        Ok(self.send(Call::FollowUp, post).await?.map(|posted| posted.id))
    }

    async fn respond_with(&self, text: &Message, to: Destination) -> Sent<Target> {
        let response = text.response();
        self.respond(match to {
            Destination::Public => CreateInteractionResponse::Message(response),
            Destination::Private => CreateInteractionResponse::Message(response.ephemeral(true)),
            Destination::Over => CreateInteractionResponse::UpdateMessage(response),
        })
        .await?;
        // Discord sometimes answers that a response came too late, and shows it anyway. Only trying
        // to edit it reveals whether it was shown.
        if self.not_found.load(Relaxed) > 0 {
            self.edit(Call::Edit, text.edit()).await?;
        }
        Ok(Target::Original)
    }

    /// Edits the first reply, or posts `text` as a private follow-up if the edit fails. The reply
    /// may report a change that is already stored, so an apology in its place would be untrue.
    async fn edit_or_follow_up(
        &self,
        edit: EditInteractionResponse,
        text: &Message,
    ) -> Sent<Target> {
        let Err(error) = self.edit(Call::Edit, edit).await else { return Ok(Target::Original) };
        tracing::warn!("{error}; sending it as a new message");
        self.follow_up(text).await.map(Target::FollowUp)
    }

    async fn add_files(&self, target: Target, message: &Message) -> Sent {
        if message.files().next().is_none() {
            return Ok(());
        }
        let round_trip = self.latest_millis.load(Relaxed);
        self.upload(target, message).await?;
        // If that upload was a shortened film, its time shows how fast the link is. The whole film
        // follows only if it would take no longer than one turn at that speed.
        let sending =
            Duration::from_millis(self.latest_millis.load(Relaxed).saturating_sub(round_trip));
        match message.with_whole_film() {
            Some(whole) if sending * whole.bytes() <= LONGEST_TURN * message.bytes() => {
                self.upload(target, &whole).await
            }
            _ => Ok(()),
        }
    }

    async fn upload(&self, target: Target, message: &Message) -> Sent {
        let call = Call::Upload { bytes: message.bytes() as usize };
        match target {
            Target::Original => self.edit(call, message.edit()).await,
            Target::FollowUp(None) => Err(Undelivered::Failed("its id is unknown".to_owned())),
            Target::FollowUp(id) => {
                let edit = || message.follow_up().execute(&self.uplink.http, (id, &self.token));
                self.send(call, edit).await.map(drop)
            }
        }
    }

    async fn edit(&self, call: Call, edit: EditInteractionResponse) -> Sent {
        self.send(call, || edit.clone().execute(&self.uplink.http, &self.token)).await.map(drop)
    }

    /// Sends the first response, which never carries files.
    async fn respond(&self, response: CreateInteractionResponse) -> Sent {
        let respond = || response.clone().execute(&self.uplink.http, (self.id, &self.token));
        self.send(Call::FirstResponse, respond).await.map(drop)
    }

    /// Sends a request, and retries it where that is safe. Returns Discord's answer, or `None` if
    /// there is none to read, as when an earlier attempt had already arrived.
    async fn send<T, F: Future<Output = serenity::Result<T>>>(
        &self,
        call: Call,
        request: impl Fn() -> F,
    ) -> Sent<Option<T>> {
        let (mut pauses, mut limited_pauses, mut retries) = (PAUSES, LIMITED_PAUSES, 0);
        while self.not_found.load(Relaxed) < MAX_NOT_FOUND {
            let failure = match self.attempt(call, &request).await? {
                Ok(answer) => return Ok(answer),
                Err(failure) => failure,
            };
            let why = failure.to_string().replace(&self.token, "…");
            let is_limited = matches!(failure, Failure::Limited) && call != Call::FirstResponse;
            let pause = match failure {
                // An earlier attempt arrived, and only its answer was lost.
                Failure::Refused { code: ALREADY_ACKNOWLEDGED, .. } if retries > 0 => {
                    return Ok(None);
                }
                Failure::Refused { code: UNKNOWN_MESSAGE, .. } if call == Call::Delete => {
                    return Ok(None);
                }
                Failure::Refused { status: StatusCode::NOT_FOUND, code, .. }
                    if code != UNKNOWN_MESSAGE =>
                {
                    self.not_found.fetch_add(1, Relaxed);
                    if call == Call::FirstResponse {
                        return Ok(None);
                    }
                    pauses.pause()
                }
                Failure::Refused { .. } => return Err(Undelivered::Refused(why)),
                // The request may have arrived. Repeating a first response is safe, since Discord
                // refuses the duplicate, but a repeated follow-up would be posted twice.
                Failure::Unanswered(_) if call == Call::FollowUp => {
                    return Err(Undelivered::Uncertain(why));
                }
                _ if is_limited => {
                    if retries == RETRIES {
                        self.uplink.hold_back();
                    }
                    limited_pauses.pause()
                }
                _ => pauses.pause(),
            };
            if retries == RETRIES {
                return Err(Undelivered::Failed(why));
            }
            tokio::select! {
                () = sleep(pause) => {}
                () = self.uplink.stopping.cancelled(), if is_limited => return Err(Undelivered::Failed(why)),
            }
            retries += 1;
        }
        Err(Undelivered::TooLate)
    }

    /// Sends a request once. It holds a share of the link only while it sends, so that the pauses
    /// between retries delay no other reply. The outer error is final, while the inner one may be
    /// worth a retry.
    async fn attempt<T, F: Future<Output = serenity::Result<T>>>(
        &self,
        call: Call,
        request: &impl Fn() -> F,
    ) -> Sent<Result<Option<T>, Failure>> {
        let failed = |why: &str| Undelivered::Failed(why.to_owned());
        let timed = |time_limit| async move {
            let began = Instant::now();
            // Some of serenity's futures take 20 kB, which every waiting reply would carry unboxed.
            let outcome = attempt(time_limit, Box::pin(request())).await;
            self.latest_millis.store(began.elapsed().as_millis() as u64, Relaxed);
            outcome
        };
        match call {
            // Discord's global rate limit does not apply to a first response.
            Call::FirstResponse => {
                let permit = timeout(DEADLINE, self.uplink.text_permit()).await;
                let _permit = permit.or(Err(Undelivered::TooLate))?;
                Ok(self.uplink.first_response(timed(REQUEST_TIMEOUT)).await)
            }
            _ if self.uplink.is_held_back() => Err(failed("the bot is rate limited")),
            Call::Upload { bytes } => {
                let sent = self.uplink.upload(self.asker, bytes, timed(UPLOAD_TIMEOUT)).await;
                sent.ok_or_else(|| failed("too many uploads are waiting"))
            }
            Call::Edit | Call::Delete | Call::FollowUp => {
                let _permit = self.uplink.text_permit().await;
                Ok(timed(REQUEST_TIMEOUT).await)
            }
        }
    }
}
