//! One interaction, whatever its kind: who is asking, and the ways to reply.

use std::sync::Arc;

use anyhow::Result;
use poise::serenity_prelude::{
    CommandInteraction, ComponentInteraction, CreateAutocompleteResponse,
    CreateInteractionResponse as Response, Interaction, ModalInteraction, Permissions,
};
use tokio::task::spawn_blocking;

use super::Bot;
pub use super::delivery::Place;
use super::delivery::{Delivery, Undelivered};
use super::message::Message;
use super::queue::Busy;
use crate::answer::saved::Member;
use crate::answer::{Action, Context, Outcome, Refusal, Request, Work, act, ask};
use crate::phrase::Language;
use crate::report::{Report, say};
use crate::store::ServerId;

pub struct Exchange {
    pub bot: Arc<Bot>,
    delivery: Delivery,
    pub member: Member,
    /// Set even if only a user brought the bot there.
    pub server: Option<ServerId>,
    locale: Language,
    may_attach: bool,
    is_autocomplete: bool,
}

/// serenity's three kinds of interaction have these fields in common, but no common type.
macro_rules! exchange {
    ($bot:expr, $interaction:expr) => {{
        let it = $interaction;
        let permissions =
            it.member.as_ref().and_then(|member| member.permissions).unwrap_or_default();
        Exchange {
            bot: Arc::clone($bot),
            delivery: Delivery::new(&$bot.uplink, it.id, &it.token),
            member: Member {
                id: it.user.id.get(),
                is_manager: permissions
                    .intersects(Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR),
            },
            server: it.guild_id.map(|id| ServerId(id.get())),
            locale: language_of(&it.locale),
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
        Self { is_autocomplete, ..Self::command(ctx.data(), ctx.interaction) }
    }
}

impl Exchange {
    pub fn command(bot: &Arc<Bot>, command: &CommandInteraction) -> Self {
        exchange!(bot, command)
    }

    pub fn click(bot: &Arc<Bot>, click: &ComponentInteraction) -> Self {
        exchange!(bot, click)
    }

    pub fn form(bot: &Arc<Bot>, form: &ModalInteraction) -> Self {
        exchange!(bot, form)
    }

    pub fn of(bot: &Arc<Bot>, interaction: &Interaction) -> Option<Self> {
        match interaction {
            Interaction::Command(command) => Some(Self::command(bot, command)),
            Interaction::Autocomplete(command) => {
                Some(Self { is_autocomplete: true, ..Self::command(bot, command) })
            }
            Interaction::Component(click) => Some(Self::click(bot, click)),
            Interaction::Modal(form) => Some(Self::form(bot, form)),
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
            Ok((true, message)) => return self.complete(message).await,
            Ok((false, refusal)) => Ok(refusal),
            Err(panic) => Err(panic),
        };
        // A deferred reply keeps its privacy, so what follows has to be a message of its own.
        if place != Place::Over {
            self.delivery.withdraw().await?;
        }
        Ok(self.delivery.follow_up(refusal?).await?)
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
        Ok(self.delivery.respond(response).await?)
    }

    pub async fn reply(&self, message: Message, place: Place) -> Result<()> {
        Ok(self.delivery.reply(message, place).await?)
    }

    /// Promises a reply, which [`Self::complete`] then gives.
    pub async fn defer(&self, place: Place) -> Result<()> {
        Ok(self.delivery.defer(place).await?)
    }

    pub async fn complete(&self, message: Message) -> Result<()> {
        Ok(self.delivery.complete(message).await?)
    }

    pub async fn apologise(&self) {
        apologise(&self.delivery, self.language(), self.is_autocomplete).await
    }
}

pub fn language_of(locale: &str) -> Language {
    if locale == "uk" { Language::Ukrainian } else { Language::English }
}

/// Says sorry in whichever way is still open.
pub async fn apologise(delivery: &Delivery, language: Language, is_autocomplete: bool) {
    let sorry = Report::brief(say!(language, "sorry-title"), [say!(language, "sorry")]);
    let sorry = Message::plain(sorry, language, false);
    let sent = if is_autocomplete {
        delivery.respond(Response::Autocomplete(CreateAutocompleteResponse::new())).await
    } else {
        match delivery.reply(sorry.clone(), Place::Private).await {
            Err(Undelivered::Refused(_)) => delivery.follow_up(sorry).await,
            sent => sent,
        }
    };
    if let Err(error) = sent {
        tracing::warn!("could not apologise either: {error}");
    }
}
