//! Runs the work for one interaction of any kind through the queue, and replies to it.

use std::convert::Infallible;
use std::future::pending;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Error, Result};
use tokio::sync::watch;
use tokio::task::{JoinHandle, spawn_blocking};
use tokio::time::{Instant, sleep, timeout};

use super::bot::Bot;
use super::origin::Origin;
use crate::command::settings::LANGUAGE;
use crate::command::{Action, Context, Outcome, Progress, ReadMod, Request, ask};
use crate::discord::queue::{Asker, Busy, LONG_TURN, Pause, Permits, QUICK};
use crate::discord::reply::{Delivery, Destination, Message, Undelivered};
use crate::phrase::Language;
use crate::report::{Report, say};
use crate::store::{Member, ServerId};

/// How often the message of long work is edited. Discord allows about five edits in five seconds.
const PROGRESS_INTERVAL: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub struct Responder {
    pub bot: Arc<Bot>,
    pub delivery: Delivery,
    pub member: Member,
    /// The server that the interaction came from, even if only the user has installed the app.
    pub server: Option<ServerId>,
    /// Whether the server itself has added the app.
    pub is_installed: bool,
    locale: Language,
}

impl Responder {
    pub fn new(bot: &Arc<Bot>, origin: Origin) -> Self {
        let Origin { id, token, locale, member, server, authoriser } = origin;
        Self {
            bot: Arc::clone(bot),
            delivery: Delivery::new(&bot.uplink, Asker { user: member.id, server }, id, token),
            member,
            server,
            is_installed: server.is_some() && server == authoriser,
            locale: if locale == "uk" { Language::Ukrainian } else { Language::English },
        }
    }

    /// Runs `reply` in a task of its own, and apologises to the member if it fails or panics.
    pub fn spawn<F>(self, reply: impl FnOnce(Self) -> F)
    where
        F: Future<Output = Result<()>> + Send + 'static,
    {
        let task = tokio::spawn(reply(self.clone()));
        self.bot.replies.clone().spawn(async move {
            if let Err(error) = task.await.unwrap_or_else(|panic| Err(panic.into())) {
                self.failed(&error).await;
            }
        });
    }

    /// Makes a context from the server's data and the member's profile as they are at this moment.
    pub fn context(&self) -> Context {
        let store = &self.bot.store;
        let server = self.server.filter(|&id| !store.is_removed(id)).map(|id| store.server(id));
        let server = server.unwrap_or_default();
        let language = server.settings.get(&LANGUAGE).unwrap_or(self.locale);
        let (operator, read_mod) =
            (Arc::clone(&self.bot.operator), self.server.map(|id| self.read_mod(id)));
        let profile = store.profile(self.member.id);
        Context { operator, server, profile, read_mod, language, ..Context::default() }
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

    fn asker(&self) -> Asker {
        Asker { user: self.member.id, server: self.server }
    }

    /// Takes a ticket for slow work. Slow work is answered by an edit, so it is refused while a
    /// rate limit stops edits.
    fn ticket(&self) -> Result<Permits, Busy> {
        if self.bot.uplink.is_held_back() {
            return Err(Busy::Everyone);
        }
        self.bot.queue.ticket(self.asker())
    }

    /// Runs an autocomplete in a quick place of the queue. Returns no choices if `complete` panics
    /// or the bot is too busy.
    pub async fn complete(
        &self,
        complete: impl FnOnce(&Context) -> Vec<String> + Send + 'static,
    ) -> Vec<String> {
        let Some(_place) = self.bot.queue.quick_place(self.asker()).await else {
            return Vec::new();
        };
        let cx = self.context();
        spawn_blocking(move || complete(&cx)).await.unwrap_or_default()
    }

    /// Runs `work` on a blocking thread, and defers the reply if it turns out to be slow. Returns
    /// `None` if the bot is too busy, in which case the member has been told.
    ///
    /// The work starts in a quick place of the queue. If it is not done in time, it is paused until
    /// the slow place is free. Once it reports progress, it counts as long work and runs in short
    /// turns.
    pub async fn compute<T: Send + 'static>(
        &self,
        to: Destination,
        work: impl FnOnce(&Context) -> T + Send + 'static,
    ) -> Result<Option<T>> {
        let (queue, pause) = (&self.bot.queue, Pause::new());
        let Some(place) = queue.quick_place(self.asker()).await else {
            return self.busy(Busy::Everyone).await;
        };
        let (sender, mut progress) = watch::channel(None);
        let on_progress = Some(Arc::new(move |now| drop(sender.send(Some(now)))) as _);
        let cx =
            Context { budget: pause.budget.clone(), on_progress, ..self.context() }.for_request();
        let mut job = spawn_blocking(move || work(&cx));
        if let Ok(done) = timeout(QUICK, &mut job).await {
            return Ok(Some(done?));
        }
        pause.begin();
        drop(place);
        if progress.borrow().is_none() {
            let _ticket = match self.ticket() {
                Ok(ticket) => ticket,
                Err(busy) => return self.busy(busy).await,
            };
            self.delivery.defer(to).await?;
            let in_slow_place = async {
                let _place = queue.slow_place(self.asker()).await;
                pause.end();
                pending::<Infallible>().await
            };
            // The job may end while it is paused, since a pause takes effect only at its next
            // charge to the budget.
            tokio::select! {
                done = &mut job => return Ok(Some(done?)),
                Ok(()) = progress.changed() => pause.begin(),
                never = in_slow_place => match never {},
            }
        }
        self.finish_long_work(to, job, &pause, &progress).await
    }

    /// Lets a paused job run in short turns, and shows how far it has got.
    async fn finish_long_work<T>(
        &self,
        to: Destination,
        mut job: JoinHandle<T>,
        pause: &Pause,
        progress: &watch::Receiver<Option<Progress>>,
    ) -> Result<Option<T>> {
        let (queue, language) = (&self.bot.queue, self.language());
        let _ticket = match self.ticket().and_then(|_| queue.long_ticket(self.asker())) {
            Ok(ticket) => ticket,
            Err(busy) => return self.busy(busy).await,
        };
        self.delivery.defer(to).await?;
        let mut next_edit = Instant::now();
        loop {
            if Instant::now() >= next_edit {
                let now = progress.borrow().clone().unwrap_or_default();
                let report = Report::brief(
                    say!(language, "progress-title"),
                    [now.bar()].into_iter().chain(now.best),
                );
                self.delivery.show_progress(&self.message(report)).await;
                next_edit = Instant::now() + PROGRESS_INTERVAL;
            }
            let turn = async {
                let _place = queue.long_turn(self.asker()).await;
                pause.end();
                sleep(LONG_TURN).await;
                pause.begin();
            };
            tokio::select! {
                done = &mut job => return Ok(Some(done?)),
                () = self.bot.uplink.stopping.cancelled() => return self.busy(Busy::Everyone).await,
                () = turn => {}
            }
        }
    }

    /// Defers the reply, awaits `download`, and runs `work` on the result in the slow place. Other
    /// slow work goes on during the download. Returns `None` as [`Self::compute`] does.
    pub async fn compute_on<F: Send + 'static, T: Send + 'static>(
        &self,
        download: impl Future<Output = F>,
        work: impl FnOnce(F, &Context) -> T + Send + 'static,
    ) -> Result<Option<T>> {
        let queue = &self.bot.queue;
        let _ticket = match self.ticket() {
            Ok(ticket) => ticket,
            Err(busy) => return self.busy(busy).await,
        };
        self.delivery.defer(Destination::Private).await?;
        let _download = queue.download(self.asker()).await;
        let file = download.await;
        let (_place, cx) = (queue.slow_place(self.asker()).await, self.context().for_request());
        Ok(Some(spawn_blocking(move || work(file, &cx)).await?))
    }

    pub async fn answer(&self, request: Request, to: Destination) -> Result<()> {
        let (games, to) = (self.bot.games.clone(), self.destination(&request, to));
        self.work(move |cx| Some(games.redirected(ask(request, cx), cx)), to).await
    }

    /// Chooses where an answer goes. One that uses the asker's profile is private, unless the
    /// request is a replay.
    pub fn destination(&self, request: &Request, otherwise: Destination) -> Destination {
        let uses_profile =
            request.command.handler.uses_profile(request, &self.bot.store.profile(self.member.id));
        if uses_profile && !request.is_replay { Destination::Private } else { otherwise }
    }

    /// Runs `work` and replies with its outcome. If `work` returns `None`, the member is told that
    /// the button is out of date.
    pub async fn work(
        &self,
        work: impl FnOnce(&Context) -> Option<Outcome> + Send + 'static,
        to: Destination,
    ) -> Result<()> {
        let message = move |mut outcome: Outcome, cx: &Context| {
            // A private answer with buttons gets one more, which posts it in public.
            if let (Ok(answer), Destination::Private) = (&mut outcome, to) {
                answer.actions.extend((!answer.actions.is_empty()).then_some(Action::Post));
            }
            Message::of(outcome, cx)
        };
        match self.compute(to, move |cx| work(cx).map(|outcome| message(outcome, cx))).await? {
            Some(Some(message)) => self.reply(&message, to).await,
            Some(None) => self.stale().await,
            None => Ok(()),
        }
    }

    pub fn message(&self, report: Report) -> Message {
        Message::plain(report, self.language())
    }

    pub async fn reply(&self, message: &Message, to: Destination) -> Result<()> {
        Ok(self.delivery.reply(message, to).await.map(drop)?)
    }

    pub async fn reply_private(&self, report: Report) -> Result<()> {
        self.reply(&self.message(report), Destination::Private).await
    }

    async fn busy<T>(&self, busy: Busy) -> Result<Option<T>> {
        let language = self.language();
        let why = match busy {
            Busy::Everyone => say!(language, "busy"),
            Busy::You => say!(language, "busy-yours"),
            Busy::LongWork => say!(language, "busy-long"),
        };
        self.reply_private(Report::brief(say!(language, "busy-title"), [why])).await.map(|()| None)
    }

    /// Tells the member that the button, menu or form is out of date.
    pub async fn stale(&self) -> Result<()> {
        let language = self.language();
        self.reply_private(Report::brief(say!(language, "stale-title"), [say!(language, "stale")]))
            .await
    }

    /// Logs a failure, and apologises to the member if a reply can still be sent.
    pub async fn failed(&self, error: &Error) {
        // The error is quoted and escaped, since it may hold what a user typed.
        tracing::error!("failed to handle an interaction: {:?}", format!("{error:#}"));
        if let Some(Undelivered::TooLate | Undelivered::Uncertain(_)) = error.downcast_ref() {
            return;
        }
        let language = self.language();
        let sorry =
            self.message(Report::brief(say!(language, "sorry-title"), [say!(language, "sorry")]));
        let sent = match self.delivery.reply(&sorry, Destination::Private).await {
            Err(Undelivered::Refused(_)) => self.delivery.follow_up(&sorry).await.map(drop),
            sent => sent.map(drop),
        };
        if let Err(error) = sent {
            tracing::warn!("could not apologise either: {error}");
        }
    }
}
