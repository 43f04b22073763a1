//! `/builds export` and `import`.

use anyhow::{Context as _, Result};

use super::access::store_deferred;
use super::slash::{Arguments, Audience, Slash};
use super::upload::{self, Unread};
use crate::command::{Library, library_file, saved};
use crate::discord::delivery::Place;

use crate::discord::responder::Responder;

use crate::report::{MESSAGES, Report, say};
use crate::store::Store;

pub fn commands(library: Library) -> [Slash; 2] {
    let import = move |responder, arguments| import(responder, arguments, library);
    [
        Slash::new("builds export", Audience::Managers, |responder, _| export(responder)),
        Slash {
            options: vec![upload::file_option(&MESSAGES, "builds")],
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
    let (cx, manager, language) = (responder.context(), responder.member, responder.language());
    let refused = move |why| Err(library_file::refused(language, why).into());
    let read = move |file: Result<Vec<u8>, _>| match file {
        Ok(bytes) => library_file::read(library, &bytes, &cx),
        Err(Unread::TooLarge) => {
            refused(say!(language, "import-too-large", most = library_file::MOST_BYTES >> 20))
        }
        Err(Unread::Failed(why)) => refused(why),
    };
    let Some(rows) = upload::read(&responder, &arguments, library_file::MOST_BYTES, read).await?
    else {
        return Ok(());
    };
    let change = move |store: &Store| {
        store.change(server, |server| library_file::import(server, manager, &rows, language))
    };
    store_deferred(&responder, change, |outcome| outcome.unwrap_or_else(|why| *why), None).await
}
