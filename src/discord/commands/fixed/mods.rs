//! `/mod list`, `add` and `remove`.

use anyhow::{Context as _, Result};
use serenity::all::{Attachment, CreateAutocompleteResponse};

use crate::command::Context;
use crate::command::mods::{self, Imported, ModFile, Mods};
use crate::discord::commands::access::{self, change_server};
use crate::discord::commands::context::{Ctx, offer, responder};
use crate::discord::commands::slash::{Audience, Slash};
use crate::discord::commands::upload::{self, Unread};
use crate::discord::reply::Destination;
use crate::param::ModName;
use crate::report::{Explained, MESSAGES, Report, say};
use crate::store::{SavedMod, Server, Store};

/// Discord shows or hides a group as a whole, so the audience of the first subcommand decides who
/// sees all three. Each still checks its own audience when it runs.
pub fn commands() -> [Slash; 3] {
    [
        Slash::new(&MESSAGES, "mod list", Audience::Members, list()),
        Slash::new(&MESSAGES, "mod add", Audience::Managers, add()),
        Slash::new(&MESSAGES, "mod remove", Audience::Managers, remove()),
    ]
}

async fn complete_name(ctx: Ctx<'_>, typed: &str) -> CreateAutocompleteResponse {
    offer(ctx, typed, mods::names).await
}

fn offered(ctx: Ctx) -> Result<Mods> {
    ctx.data().games.mods().context("no game on offer has mods")
}

#[poise::command(slash_command)]
async fn list(ctx: Ctx<'_>) -> Result<()> {
    let (responder, mods) = (&responder(ctx).await, offered(ctx)?);
    match responder.compute(Destination::Private, move |cx| mods::list(mods, cx)).await? {
        Some(report) => responder.reply_private(report).await,
        None => Ok(()),
    }
}

#[poise::command(slash_command)]
async fn add(ctx: Ctx<'_>, name: String, file: Attachment) -> Result<()> {
    let (responder, mods) = (&responder(ctx).await, offered(ctx)?);
    let (server, language) = (access::server(responder)?, responder.language());
    let name = match mods::new_name(&name, &responder.context()) {
        Ok(name) => name,
        Err(why) => return responder.reply_private(*why).await,
    };
    let import = move |file, _: &Context| {
        let imported = match file {
            Ok(bytes) => {
                let file = ModFile { path: String::new(), bytes, is_upload: true };
                (mods.import)(&mut [file].into_iter(), language)
            }
            Err(Unread::TooLarge) => {
                let title = say!(language, "mods-too-large", most = mods.max_bytes >> 20);
                Err(Explained::new(title, say!(language, "mods-pack-hint")))
            }
            Err(Unread::Failed(why)) => Err(Explained::new(say!(language, "import-refused"), why)),
        };
        let imported = imported.map_err(|why| mods::refused(language, why))?;
        Ok((SavedMod::new(name, &imported.figures), imported))
    };
    let Some((saved, Imported { figures, summary, .. })) =
        upload::read(responder, &file, mods.max_bytes, import).await?
    else {
        return Ok(());
    };
    let new = saved.clone();
    let report = |outcome: Result<Option<_>, _>| match outcome {
        Ok(replaced) => mods::added(language, &saved, replaced.as_ref(), summary),
        Err(_) => mods::full(language),
    };
    let change = move |store: &Store| store.add_mod(server, &new, &figures);
    access::store(responder, change, report, None).await
}

#[poise::command(slash_command)]
async fn remove(ctx: Ctx<'_>, #[autocomplete = "complete_name"] name: String) -> Result<()> {
    let responder = &responder(ctx).await;
    let name = ModName::nearest(name.split_once('@').map_or(&name, |(name, _)| name));
    let report = |outcome| match outcome {
        Ok(was_default) => mods::removed(responder.language(), &name, was_default),
        Err(_) => {
            let (why, _) = mods::missing(&name, false, &responder.context());
            Report::brief(why.title, why.hint)
        }
    };
    let gone = name.clone();
    change_server(responder, move |server: &mut Server| server.remove_mod(&gone), report, None)
        .await
}
