//! One interaction, whatever its kind: who is asking, and the ways to reply.

use std::sync::Arc;

use anyhow::{Context as _, Result};
use poise::serenity_prelude::{
    self as serenity, Builder, CommandInteraction, ComponentInteraction,
    CreateAutocompleteResponse, CreateInteractionResponse as Response,
    CreateInteractionResponseMessage, Http, Interaction, InteractionId, ModalInteraction,
    Permissions,
};
use tokio::task::spawn_blocking;

use super::Bot;
use super::connect::{PATIENCE, is_refusal};
use super::message::Message;
use super::queue::Busy;
use crate::answer::saved::Member;
use crate::answer::{Action, Context, Outcome, Refusal, Request, Work, act, ask};
use crate::phrase::Language;
use crate::report::{Report, say};
use crate::store::ServerId;

/// Where an answer goes. A mistake is always a new private message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Public,
    Private,
    /// Over the message whose button was pressed.
    Over,
}

pub struct Exchange {
    pub bot: Arc<Bot>,
    http: Arc<Http>,
    id: InteractionId,
    token: String,
    pub member: Member,
    /// Set even if only a user brought the bot there.
    pub server: Option<ServerId>,
    locale: Language,
    may_attach: bool,
    is_autocomplete: bool,
}

/// serenity's three kinds of interaction have these fields in common, but no common type.
macro_rules! exchange {
    ($ctx:expr, $bot:expr, $interaction:expr) => {{
        let it = $interaction;
        let permissions =
            it.member.as_ref().and_then(|member| member.permissions).unwrap_or_default();
        Exchange {
            bot: Arc::clone($bot),
            http: Arc::clone(&$ctx.http),
            id: it.id,
            token: it.token.clone(),
            member: Member {
                id: it.user.id.get(),
                is_manager: permissions
                    .intersects(Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR),
            },
            server: it.guild_id.map(|id| ServerId(id.get())),
            locale: if it.locale == "uk" { Language::Ukrainian } else { Language::English },
            may_attach: it.app_permissions.is_none_or(|own| {
                own.intersects(Permissions::ATTACH_FILES | Permissions::ADMINISTRATOR)
            }),
            is_autocomplete: false,
        }
    }};
}

impl From<super::commands::Context<'_>> for Exchange {
    fn from(ctx: super::commands::Context<'_>) -> Self {
        let is_autocomplete = ctx.interaction_type == poise::CommandInteractionType::Autocomplete;
        Self {
            is_autocomplete,
            ..Self::command(ctx.serenity_context(), ctx.data(), ctx.interaction)
        }
    }
}

impl Exchange {
    pub fn command(ctx: &serenity::Context, bot: &Arc<Bot>, command: &CommandInteraction) -> Self {
        exchange!(ctx, bot, command)
    }

    pub fn click(ctx: &serenity::Context, bot: &Arc<Bot>, click: &ComponentInteraction) -> Self {
        exchange!(ctx, bot, click)
    }

    pub fn form(ctx: &serenity::Context, bot: &Arc<Bot>, form: &ModalInteraction) -> Self {
        exchange!(ctx, bot, form)
    }

    pub fn of(ctx: &serenity::Context, bot: &Arc<Bot>, interaction: &Interaction) -> Option<Self> {
        match interaction {
            Interaction::Command(command) => Some(Self::command(ctx, bot, command)),
            Interaction::Autocomplete(command) => {
                Some(Self { is_autocomplete: true, ..Self::command(ctx, bot, command) })
            }
            Interaction::Component(click) => Some(Self::click(ctx, bot, click)),
            Interaction::Modal(form) => Some(Self::form(ctx, bot, form)),
            _ => None,
        }
    }

    /// The server's data as it is now.
    pub fn context(&self) -> Context {
        let store = &self.bot.store;
        let server = self
            .server
            .filter(|&id| !store.is_removed(id))
            .map(|id| store.server(id))
            .unwrap_or_default();
        let language = server.settings.language.unwrap_or(self.locale);
        Context { desk: Arc::clone(&self.bot.desk), server, language }
    }

    pub fn language(&self) -> Language {
        self.context().language
    }

    /// Runs short work off the executor. `None` if the bot is too busy to start it in time.
    pub async fn quickly<T: Send + 'static>(
        &self,
        typed: String,
        work: impl FnOnce(&Context) -> T + Send + 'static,
    ) -> Result<Option<T>> {
        let Some(_turn) = self.bot.queue.quick_turn(self.member.id, self.server).await else {
            return Ok(None);
        };
        let (cx, probe) = (self.context(), self.bot.probe);
        let work = move || {
            probe(&typed);
            work(&cx)
        };
        Ok(Some(spawn_blocking(work).await?))
    }

    /// Answers a request, or what a button asks of it.
    pub async fn answer(
        &self,
        request: Request,
        action: Option<Action>,
        place: Place,
    ) -> Result<()> {
        let (language, may_attach) = (self.language(), self.may_attach);
        let write =
            move |outcome: Outcome| (outcome.is_ok(), Message::of(outcome, language, may_attach));
        let start = self.quickly(request.to_string(), move |cx| {
            match if let Some(action) = action {
                act(action, request, cx)
            } else {
                ask(request, cx)
            } {
                Work::Done(outcome) => Ok(write(*outcome)),
                Work::Long(work) => Err(work),
            }
        });
        let long_work = match start.await? {
            None => return self.busy(Busy::Everyone).await,
            Some(Ok((is_answer, message))) => {
                return self.reply(message, if is_answer { place } else { Place::Private }).await;
            }
            Some(Err(long_work)) => long_work,
        };

        let ticket = match self.bot.queue.join(self.member.id, self.server) {
            Ok(ticket) => ticket,
            Err(busy) => return self.busy(busy).await,
        };
        self.defer(place).await?;
        let refusal = match ticket.run(move || write(long_work())).await {
            Ok((true, message)) => match self.complete(message).await {
                Ok(()) => return Ok(()),
                Err(error) => Err(error),
            },
            Ok((false, refusal)) => Ok(refusal),
            Err(panic) => Err(panic.into()),
        };
        // A deferred reply keeps its privacy, so what follows has to be a message of its own.
        if place != Place::Over {
            within_time(self.http.delete_original_interaction_response(&self.token)).await?;
        }
        self.follow_up(refusal?).await
    }

    pub async fn busy(&self, busy: Busy) -> Result<()> {
        let language = self.language();
        let why = match busy {
            Busy::Everyone => say!(language, "busy"),
            Busy::You => say!(language, "busy-yours"),
        };
        self.tell(Report::brief(say!(language, "busy-title"), [why])).await
    }

    pub fn message(&self, report: Report) -> Message {
        Message::plain(report, self.language(), self.may_attach)
    }

    /// Replies privately.
    pub async fn tell(&self, report: Report) -> Result<()> {
        self.reply(self.message(report), Place::Private).await
    }

    pub async fn refuse(&self, refusal: Box<Refusal>) -> Result<()> {
        self.reply(Message::of(Err(refusal), self.language(), self.may_attach), Place::Private)
            .await
    }

    pub async fn respond(&self, response: Response) -> Result<()> {
        within_time(response.execute(&*self.http, (self.id, &self.token))).await
    }

    pub async fn reply(&self, message: Message, place: Place) -> Result<()> {
        send(message, |message| match place {
            Place::Over => self.respond(Response::UpdateMessage(message.response())),
            _ => self
                .respond(Response::Message(message.response().ephemeral(place == Place::Private))),
        })
        .await
    }

    /// Promises a reply, which [`Self::complete`] then gives.
    pub async fn defer(&self, place: Place) -> Result<()> {
        let thinking = CreateInteractionResponseMessage::new().ephemeral(place == Place::Private);
        self.respond(if place == Place::Over {
            Response::Acknowledge
        } else {
            Response::Defer(thinking)
        })
        .await
    }

    pub async fn complete(&self, message: Message) -> Result<()> {
        send(message, |message| within_time(message.edit().execute(&*self.http, &self.token))).await
    }

    async fn follow_up(&self, message: Message) -> Result<()> {
        within_time(message.follow_up().ephemeral(true).execute(&*self.http, (None, &self.token)))
            .await
    }

    /// Says sorry in whichever way is still open.
    pub async fn apologise(&self) -> Result<()> {
        if self.is_autocomplete {
            return self.respond(Response::Autocomplete(CreateAutocompleteResponse::new())).await;
        }
        let language = self.language();
        let sorry =
            self.message(Report::brief(say!(language, "sorry-title"), [say!(language, "sorry")]));
        match self.reply(sorry.clone(), Place::Private).await {
            Err(_) => self.follow_up(sorry).await,
            sent => sent,
        }
    }
}

/// If Discord refuses a message that has files, the text goes alone.
async fn send<Sent: Future<Output = Result<()>>>(
    message: Message,
    deliver: impl Fn(Message) -> Sent,
) -> Result<()> {
    let text_alone = message.without_files();
    match (deliver(message).await, text_alone) {
        (Err(error), Some(text_alone)) if error.downcast_ref().is_some_and(is_refusal) => {
            tracing::warn!(
                "a reply with files was refused, so its text goes alone: {:?}",
                error.to_string()
            );
            deliver(text_alone).await
        }
        (outcome, _) => outcome,
    }
}

async fn within_time<T>(request: impl Future<Output = serenity::Result<T>>) -> Result<()> {
    tokio::time::timeout(PATIENCE, request).await.context("Discord did not answer")??;
    Ok(())
}
