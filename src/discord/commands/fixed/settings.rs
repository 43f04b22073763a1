//! `/settings show`, `set` and `reset`.

use std::convert::Infallible;

use anyhow::Result;
use serenity::all::CreateAutocompleteResponse;
use tokio::task::block_in_place;

use crate::command::{Command, Games, settings};
use crate::discord::commands::access::change_server;
use crate::discord::commands::context::{Arguments, Ctx, offer, responder};
use crate::discord::commands::games;
use crate::discord::commands::slash::{
    Audience::{Managers, Members},
    Slash, choice, option,
};
use crate::discord::interaction::Responder;
use crate::discord::reply::Destination;
use crate::param::{MOD, ModChoice, Values};
use crate::phrase::Language;
use crate::report::{MESSAGES, Report, allowed, quote, say};
use crate::store::Server;

/// Discord shows or hides a group as a whole, so the audience of the first subcommand decides who
/// sees all three. Each still checks its own audience when it runs.
pub fn commands(games: &Games) -> [Slash; 3] {
    let settings = settings::all(games);
    let options = settings.iter().map(|(setting, messages)| {
        (setting.id, option(messages, "settings", setting.id, *setting.kind))
    });
    [
        Slash::new(&MESSAGES, "settings show", Members, show()),
        Slash::new(&MESSAGES, "settings set", Managers, set())
            .with_options(options, |ctx, typed| Box::pin(autocomplete(ctx, typed))),
        Slash::new(&MESSAGES, "settings reset", Managers, reset()).with_last(|option| {
            settings.iter().fold(option, |option, (setting, messages)| {
                choice(option, messages, "setting", setting.id)
            })
        }),
    ]
}

/// A setting is completed as it is in the first command that has it as an option.
async fn autocomplete(ctx: Ctx<'_>, typed: &str) -> CreateAutocompleteResponse {
    let arguments = Arguments::of(ctx);
    let has_it = |command: &&Command| {
        command.options.iter().any(|param| Some(param.id) == arguments.focused())
    };
    let command = ctx.data().games.commands().find(has_it);
    offer(ctx, typed, move |_, cx| {
        command.map(|command| games::complete(command, &arguments, cx)).unwrap_or_default()
    })
    .await
}

#[poise::command(slash_command)]
async fn show(ctx: Ctx<'_>) -> Result<()> {
    let responder = &responder(ctx).await;
    // This may block, since a warning in the report may need to read a mod from the disk.
    let report = block_in_place(|| settings::report(&responder.bot.games, &responder.context()));
    responder.reply_private(report).await
}

/// Makes all of the changes or none.
#[poise::command(slash_command)]
async fn set(ctx: Ctx<'_>) -> Result<()> {
    let (responder, arguments) = (&responder(ctx).await, Arguments::of(ctx));
    let (language, mut changes) = (responder.language(), Values::default());
    for (setting, messages) in settings::all(&responder.bot.games) {
        if let Some(value) = &arguments.get(setting.id)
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
    // The version is dropped, so that the default follows later uploads of the same mod.
    if let Some(ModChoice::Pinned(name, _)) = changes.get(&MOD) {
        changes = changes.with(&MOD, ModChoice::Named(name));
    }
    let (games, checked) = (responder.bot.games.clone(), changes.clone());
    match responder
        .compute(Destination::Private, move |cx| games.refuse_settings(&checked, cx))
        .await?
    {
        None => Ok(()),
        Some(Some(why)) => responder.reply_private(Report::brief(why.title, why.hint)).await,
        Some(None) => {
            apply(responder, |old| changes.or(old), |language| say!(language, "settings-saved"))
                .await
        }
    }
}

#[poise::command(slash_command)]
async fn reset(ctx: Ctx<'_>, setting: Option<String>) -> Result<()> {
    let reset = move |old: &Values| {
        let mut kept = old.clone();
        kept.retain(|id, _| setting.as_ref().is_some_and(|chosen| chosen != id));
        kept
    };
    apply(&responder(ctx).await, reset, |language| say!(language, "settings-reset")).await
}

/// Replaces the server's settings with what `changed` makes of them, and replies with the changes.
async fn apply(
    responder: &Responder,
    changed: impl FnOnce(&Values) -> Values + Send + 'static,
    title: fn(Language) -> String,
) -> Result<()> {
    let change = |server: &mut Server| {
        let after = changed(&server.settings);
        Ok::<_, Infallible>(std::mem::replace(&mut server.settings, after))
    };
    // The title is worded only after the change, which may have set another language.
    let report = |Ok(before): Result<Values, Infallible>| {
        let cx = responder.context();
        block_in_place(|| settings::changes(title(cx.language), &before, &responder.bot.games, &cx))
    };
    change_server(responder, change, report, None).await
}
