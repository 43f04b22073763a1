//! `/settings show`, `set` and `reset`.

use std::convert::Infallible;

use anyhow::Result;
use tokio::task::block_in_place;

use super::access::change_server;
use super::games;
use super::slash::{Arguments, Audience, Slash, choice, option};
use crate::command::{Command, Context, Games, settings};
use crate::discord::queue::Busy;
use crate::discord::responder::Responder;
use crate::param::{Kind, MOD, ModChoice, Values};
use crate::phrase::Language;
use crate::report::{MESSAGES, Report, allowed, quote, say};
use crate::store::Server;

const SETTING: &str = "setting";

pub fn commands(games: &Games) -> [Slash; 3] {
    let settings = settings::all(games);
    let options =
        settings.iter().map(|(it, messages)| option(messages, "settings", it.id, *it.kind));
    let which = settings
        .iter()
        .fold(option(&MESSAGES, "settings", SETTING, Kind::Text), |option, (setting, messages)| {
            choice(option, messages, SETTING, setting.id)
        });
    let offered = games.clone();
    let complete = move |focused: &str, arguments: &Arguments, cx: &Context| {
        let has_it = |command: &&Command| command.options.iter().any(|it| it.id == focused);
        let command = offered.commands().find(has_it);
        command.map(|it| games::complete(it, focused, arguments, cx)).unwrap_or_default()
    };
    let show = |responder: Responder, _| async move {
        responder
            .reply_private(report(&responder, |language| say!(language, "settings-title")))
            .await
    };
    [
        Slash::new("settings show", Audience::Managers, show),
        Slash {
            options: options.collect(),
            complete: Box::new(complete),
            ..Slash::new("settings set", Audience::Managers, set)
        },
        Slash { options: vec![which], ..Slash::new("settings reset", Audience::Managers, reset) },
    ]
}

/// The title waits for the language, which may just have changed.
fn report(responder: &Responder, title: fn(Language) -> String) -> Report {
    let cx = responder.context();
    // A warning may need a mod from the disk.
    block_in_place(|| settings::report(title(cx.language), &responder.bot.games, &cx))
}

/// Makes all of the changes or none.
async fn set(responder: Responder, arguments: Arguments) -> Result<()> {
    let (language, mut changes) = (responder.language(), Values::default());
    for (setting, messages) in settings::all(&responder.bot.games) {
        if let Some(value) = arguments.get(setting.id)
            && changes.read(setting, value).is_err()
        {
            let title = say!(language, "settings-bad", setting = setting.id, value = quote(value));
            return responder
                .reply_private(Report::brief(title, [allowed(language, messages, setting)]))
                .await;
        }
    }
    if changes == Values::default() {
        let hint = say!(language, "settings-nothing");
        return responder
            .reply_private(Report::brief(say!(language, "settings-nothing-title"), [hint]))
            .await;
    }
    // A default follows its mod through later versions.
    if let Some(ModChoice::Pinned(name, _)) = changes.get(&MOD) {
        changes = changes.with(&MOD, ModChoice::Named(name));
    }
    let (games, checked) = (responder.bot.games.clone(), changes.clone());
    match responder.run_blocking(move |cx| games.refuse_settings(&checked, cx)).await? {
        None => responder.busy(Busy::Everyone).await,
        Some(Some(why)) => responder.reply_private(Report::brief(why.title, why.hint)).await,
        Some(None) => {
            apply(&responder, |old| changes.or(old), |language| say!(language, "settings-saved"))
                .await
        }
    }
}

async fn reset(responder: Responder, arguments: Arguments) -> Result<()> {
    let reset = move |old: &Values| {
        let mut kept = old.clone();
        kept.retain(|id, _| arguments.get(SETTING).is_some_and(|chosen| chosen != id));
        kept
    };
    apply(&responder, reset, |language| say!(language, "settings-reset")).await
}

async fn apply(
    responder: &Responder,
    changed: impl FnOnce(&Values) -> Values + Send + 'static,
    title: fn(Language) -> String,
) -> Result<()> {
    let change = |server: &mut Server| {
        server.settings = changed(&server.settings);
        Ok::<_, Infallible>(())
    };
    change_server(responder, change, |_| report(responder, title), None).await
}
