//! `/builds export` and `import`.

use anyhow::{Context as _, Result};
use poise::serenity_prelude::CommandOptionType;

use super::access::store_deferred;
use super::slash::{Arguments, Audience, Slash, option};
use crate::command::{Library, library_file, saved};
use crate::discord::delivery::Place;
use crate::discord::download::{Undownloaded, download};
use crate::discord::responder::Responder;
use crate::param::Kind;
use crate::report::{MESSAGES, Report, say};
use crate::store::Store;

const FILE: &str = "file";

pub fn commands(library: Library) -> [Slash; 2] {
    let file = option(&MESSAGES, "builds", FILE, Kind::Text).kind(CommandOptionType::Attachment);
    let import = move |responder, arguments| import(responder, arguments, library);
    [
        Slash::new("builds export", Audience::Managers, |responder, _| export(responder)),
        Slash {
            options: vec![file.required(true)],
            ..Slash::new("builds import", Audience::Managers, import)
        },
    ]
}

async fn export(responder: Responder) -> Result<()> {
    let cx = responder.context();
    let report = Report::brief(saved::list(&cx).title, [say!(cx.language, "export-hint")]);
    let (file, unattached) =
        (library_file::export(&cx.server)?, say!(cx.language, "export-unattached"));
    let message = responder.message(report).with_file(library_file::NAME, file, unattached);
    let message = if responder.may_attach { message } else { message.without_files() };
    Ok(responder.delivery.reply(message, Place::Private).await?)
}

async fn import(responder: Responder, arguments: Arguments, library: Library) -> Result<()> {
    let server = responder.server.context("a command for servers came from elsewhere")?;
    let url = arguments.get(FILE).context("an import came without its file")?;
    let (cx, manager, language) = (responder.context(), responder.member, responder.language());
    let ticket = match responder.bot.queue.join(manager.id, responder.server) {
        Ok(ticket) => ticket,
        Err(busy) => return responder.busy(busy).await,
    };
    responder.delivery.defer(Place::Private).await?;

    let stand_in = responder.bot.uplink.http.proxy.as_deref();
    let rows = match download(url, stand_in, library_file::MOST_BYTES).await {
        Ok(bytes) => ticket.run(move || library_file::read(library, &bytes, &cx)).await?,
        Err(Undownloaded::TooLarge) => {
            let why = say!(language, "import-too-large", most = library_file::MOST_BYTES >> 20);
            Err(library_file::refused(language, why).into())
        }
        Err(error) => {
            tracing::warn!("cannot download an attachment: {error}");
            Err(library_file::refused(language, say!(language, "import-undownloaded")).into())
        }
    };
    let rows = match rows {
        Ok(rows) => rows,
        Err(why) => return Ok(responder.delivery.complete(responder.message(*why)).await?),
    };
    let change = move |store: &Store| {
        store.change(server, |server| library_file::import(server, manager, &rows, language))
    };
    store_deferred(&responder, change, |outcome| outcome.unwrap_or_else(|why| *why), None).await
}
