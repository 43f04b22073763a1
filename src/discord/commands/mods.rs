//! `/mod list`, `add` and `remove`.

use anyhow::{Context as _, Result};

use super::access::{change_server, store_deferred};
use super::slash::{Arguments, Audience, Slash, option};
use super::upload::{self, Unread};
use crate::command::mods::{self, Imported, ModFile, Mods};
use crate::discord::queue::Busy;
use crate::discord::responder::Responder;
use crate::param::{Kind, ModName};
use crate::report::{Explained, MESSAGES, Report, say};
use crate::store::{SavedMod, Server, Store};

const NAME: &str = "name";

/// The first decides who sees all three.
pub fn commands(mods: Mods) -> [Slash; 3] {
    let name = |kind| option(&MESSAGES, "mod", NAME, kind).required(true);
    [
        Slash::new("mod list", Audience::Members, move |responder, _| list(responder, mods)),
        Slash {
            options: vec![name(Kind::Text), upload::file_option(&MESSAGES, "mod")],
            ..Slash::new("mod add", Audience::Managers, move |it, arguments| {
                add(it, arguments, mods)
            })
        },
        Slash {
            options: vec![name(Kind::Name)],
            complete: Box::new(|_, arguments, cx| mods::names(typed_name(arguments), cx)),
            ..Slash::new("mod remove", Audience::Managers, remove)
        },
    ]
}

fn typed_name(arguments: &Arguments) -> &str {
    arguments.get(NAME).map_or("", String::as_str)
}

async fn list(responder: Responder, mods: Mods) -> Result<()> {
    match responder.run_blocking(move |cx| mods::list(mods, cx)).await? {
        Some(report) => responder.reply_private(report).await,
        None => responder.busy(Busy::Everyone).await,
    }
}

async fn add(responder: Responder, arguments: Arguments, mods: Mods) -> Result<()> {
    let server = responder.server.context("a command for servers came from elsewhere")?;
    let language = responder.language();
    let name = match mods::new_name(typed_name(&arguments), &responder.context()) {
        Ok(name) => name,
        Err(why) => return responder.reply_private(*why).await,
    };
    let import = move |file| {
        let imported = match file {
            Ok(bytes) => {
                let file = ModFile { path: String::new(), bytes, is_upload: true };
                (mods.import)(&mut [file].into_iter(), language)
            }
            Err(Unread::TooLarge) => {
                let title = say!(language, "mods-too-large", most = mods.most_bytes >> 20);
                Err(Explained::new(title, say!(language, "mods-pack-hint")))
            }
            Err(Unread::Failed(why)) => Err(Explained::new(say!(language, "import-refused"), why)),
        };
        let imported = imported.map_err(|why| mods::refused(language, why))?;
        Ok((SavedMod::new(name, &imported.figures), imported))
    };
    let Some((saved, Imported { figures, summary, .. })) =
        upload::read(&responder, &arguments, mods.most_bytes, import).await?
    else {
        return Ok(());
    };
    let new = saved.clone();
    let report = |outcome: Result<Option<_>, _>| match outcome {
        Ok(replaced) => mods::added(language, &saved, replaced.as_ref(), summary),
        Err(_) => mods::full(language),
    };
    let change = move |store: &Store| store.add_mod(server, &new, &figures);
    store_deferred(&responder, change, report, None).await
}

async fn remove(responder: Responder, arguments: Arguments) -> Result<()> {
    let typed = typed_name(&arguments);
    let name = ModName::nearest(typed.split_once('@').map_or(typed, |(name, _)| name));
    let report = |outcome| match outcome {
        Ok(was_default) => mods::removed(responder.language(), &name, was_default),
        Err(_) => {
            let (why, _) = mods::missing(&name, false, &responder.context());
            Report::brief(why.title, why.hint)
        }
    };
    let gone = name.clone();
    change_server(&responder, move |server: &mut Server| server.remove_mod(&gone), report, None)
        .await
}
