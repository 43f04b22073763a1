//! One interaction, whatever its kind: who is asking, and how they are answered.

use std::sync::Arc;

use anyhow::Result;
use poise::serenity_prelude::{
    CreateAutocompleteResponse, CreateInteractionResponse as Response, Interaction, Permissions,
};
use tokio::task::spawn_blocking;

use super::bot::Bot;
use super::delivery::{Delivery, Place, Undelivered};
use super::message::Message;
use super::queue::Busy;
use super::servers;
use crate::command::settings::LANGUAGE;
use crate::command::{Context, Outcome, ReadMod, Request, Work, ask};
use crate::phrase::Language;
use crate::report::{Report, say};
use crate::store::{Member, ServerId};

#[derive(Clone)]
pub struct Responder {
    pub bot: Arc<Bot>,
    pub delivery: Delivery,
    pub member: Member,
    /// Set even if only a user brought the bot there.
    pub server: Option<ServerId>,
    /// Whether the server itself has added the app.
    pub is_installed: bool,
    locale: Language,
    pub may_attach: bool,
    is_autocomplete: bool,
}

impl Responder {
    pub fn new(bot: &Arc<Bot>, interaction: &Interaction) -> Option<Self> {
        /// serenity's kinds of interaction have these fields in common, but no common type.
        macro_rules! common {
            ($it:expr) => {
                (
                    $it.member.as_ref().and_then(|it| it.permissions),
                    &$it.user,
                    $it.guild_id,
                    &$it.locale,
                )
            };
        }
        let (permissions, user, server, locale) = match interaction {
            Interaction::Command(it) | Interaction::Autocomplete(it) => common!(it),
            Interaction::Component(it) => common!(it),
            Interaction::Modal(it) => common!(it),
            _ => return None,
        };
        let allows =
            |needed, granted: Permissions| granted.intersects(needed | Permissions::ADMINISTRATOR);
        let server = server.map(|id| ServerId(id.get()));
        Some(Self {
            bot: Arc::clone(bot),
            delivery: Delivery::new(&bot.uplink, interaction.id(), interaction.token()),
            member: Member {
                id: user.id.get(),
                is_manager: permissions.is_some_and(|it| allows(Permissions::MANAGE_GUILD, it)),
            },
            server,
            is_installed: server.is_some() && server == servers::authoriser(interaction),
            locale: language_of(locale),
            may_attach: interaction
                .app_permissions()
                .is_none_or(|it| allows(Permissions::ATTACH_FILES, it)),
            is_autocomplete: matches!(interaction, Interaction::Autocomplete(_)),
        })
    }

    /// The server's data as it is now.
    pub fn context(&self) -> Context {
        let store = &self.bot.store;
        let server = self.server.filter(|&id| !store.is_removed(id)).map(|id| store.server(id));
        let server = server.unwrap_or_default();
        let language = server.settings.get(&LANGUAGE).unwrap_or(self.locale);
        let (operator, read_mod) =
            (Arc::clone(&self.bot.operator), self.server.map(|id| self.read_mod(id)));
        Context { operator, server, read_mod, language, wants_json: false }
    }

    fn read_mod(&self, server: ServerId) -> ReadMod {
        let bot = Arc::clone(&self.bot);
        Arc::new(move |saved| {
            let figures = bot.store.mod_figures(server, saved);
            figures.inspect_err(|error| tracing::error!("cannot read a mod: {error}")).ok()?
        })
    }

    pub fn language(&self) -> Language {
        self.context().language
    }

    /// Runs short work off the executor. `None` if the bot is too busy to start it in time.
    pub async fn run_blocking<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Context) -> T + Send + 'static,
    ) -> Result<Option<T>> {
        let Some(_turn) = self.bot.queue.quick_turn(self.member.id, self.server).await else {
            return Ok(None);
        };
        let cx = self.context();
        Ok(Some(spawn_blocking(move || work(&cx)).await?))
    }

    pub async fn answer(&self, request: Request, place: Place) -> Result<()> {
        self.work(move |cx| Some(ask(request, cx)), place).await
    }

    /// Replies with the outcome of what `start` gives, which is nothing for a stale button.
    pub async fn work(
        &self,
        start: impl FnOnce(&Context) -> Option<Work> + Send + 'static,
        place: Place,
    ) -> Result<()> {
        let (language, may_attach) = (self.language(), self.may_attach);
        let write =
            move |outcome: Outcome| (outcome.is_ok(), Message::of(outcome, language, may_attach));
        let started = self.run_blocking(move |cx| {
            start(cx).map(|work| match work {
                Work::Done(outcome) => Ok(write(*outcome)),
                Work::Long(work) => Err(work),
            })
        });
        let long_work = match started.await? {
            None => return self.busy(Busy::Everyone).await,
            Some(None) => return self.stale().await,
            Some(Some(Ok((is_answer, message)))) => {
                let place = if is_answer { place } else { Place::Private };
                return Ok(self.delivery.reply(message, place).await?);
            }
            Some(Some(Err(long_work))) => long_work,
        };

        let ticket = match self.bot.queue.join(self.member.id, self.server) {
            Ok(ticket) => ticket,
            Err(busy) => return self.busy(busy).await,
        };
        self.delivery.defer(place).await?;
        let refusal = match ticket.run(move || write(long_work())).await {
            Ok((true, message)) => return Ok(self.delivery.complete(message).await?),
            Ok((false, refusal)) => Ok(refusal),
            Err(panic) => Err(panic),
        };
        // A deferred reply keeps its privacy, so what follows has to be a message of its own.
        if place != Place::Over {
            self.delivery.withdraw().await?;
        }
        Ok(self.delivery.follow_up(refusal?).await?)
    }

    pub fn message(&self, report: Report) -> Message {
        Message::plain(report, self.language(), self.may_attach)
    }

    pub async fn reply_private(&self, report: Report) -> Result<()> {
        Ok(self.delivery.reply(self.message(report), Place::Private).await?)
    }

    pub async fn busy(&self, busy: Busy) -> Result<()> {
        let language = self.language();
        let why = match busy {
            Busy::Everyone => say!(language, "busy"),
            Busy::You => say!(language, "busy-yours"),
        };
        self.reply_private(Report::brief(say!(language, "busy-title"), [why])).await
    }

    pub async fn stale(&self) -> Result<()> {
        let language = self.language();
        self.reply_private(Report::brief(say!(language, "stale-title"), [say!(language, "stale")]))
            .await
    }

    pub async fn apologise(&self) {
        apologise(&self.delivery, self.language(), self.is_autocomplete).await;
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
