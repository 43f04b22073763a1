//! `/settings show`, `set` and `reset`.

use std::convert::Infallible;

use anyhow::Result;

use super::access::change_server;
use super::slash::{Arguments, Audience, Slash, choice, option};
use crate::command::{Games, settings};
use crate::discord::responder::Responder;
use crate::param::{Kind, Values};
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
    let show = |responder: Responder, _| async move {
        responder
            .reply_private(report(&responder, |language| say!(language, "settings-title")))
            .await
    };
    [
        Slash::new("settings show", Audience::Managers, show),
        Slash { options: options.collect(), ..Slash::new("settings set", Audience::Managers, set) },
        Slash { options: vec![which], ..Slash::new("settings reset", Audience::Managers, reset) },
    ]
}

/// The title waits for the language, which may just have changed.
fn report(responder: &Responder, title: fn(Language) -> String) -> Report {
    let cx = responder.context();
    settings::report(title(cx.language), &responder.bot.games, &cx)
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
    apply(&responder, |old| changes.or(old), |language| say!(language, "settings-saved")).await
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
