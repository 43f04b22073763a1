//! `/builds export` and `import`.

use anyhow::Result;
use serenity::all::Attachment;

use super::saved::library;
use crate::command::{Context, library_file, saved};
use crate::discord::commands::access::change_server;
use crate::discord::commands::context::{Ctx, responder};
use crate::discord::commands::slash::{Audience::Managers, Slash};
use crate::discord::commands::upload::{self, Unread};
use crate::discord::reply::{Destination, Message};
use crate::report::{MESSAGES, Report, say};
use crate::store::Server;

pub fn commands() -> [Slash; 2] {
    [
        Slash::new(&MESSAGES, "builds export", Managers, export()),
        Slash::new(&MESSAGES, "builds import", Managers, import()),
    ]
}

#[poise::command(slash_command)]
async fn export(ctx: Ctx<'_>) -> Result<()> {
    let responder = &responder(ctx).await;
    let write = move |cx: &Context| {
        let report = Report::brief(saved::list(cx).title, [say!(cx.language, "export-hint")]);
        let (file, unattached) =
            (library_file::export(&cx.server)?, say!(cx.language, "export-unattached"));
        anyhow::Ok(Message::plain(report, cx.language).with_file(
            library_file::NAME,
            file,
            unattached,
        ))
    };
    match responder.compute(Destination::Private, write).await? {
        Some(message) => responder.reply(&message?, Destination::Private).await,
        None => Ok(()),
    }
}

#[poise::command(slash_command)]
async fn import(ctx: Ctx<'_>, file: Attachment) -> Result<()> {
    let (responder, library) = (&responder(ctx).await, library(ctx)?);
    let (manager, language) = (responder.member, responder.language());
    let refused = move |why| Err(library_file::refused(language, why).into());
    let read = move |file: Result<Vec<u8>, _>, cx: &Context| match file {
        Ok(bytes) => library_file::read(library, &bytes, cx),
        Err(Unread::TooLarge) => {
            refused(say!(language, "import-too-large", most = library_file::MAX_BYTES >> 20))
        }
        Err(Unread::Failed(why)) => refused(why),
    };
    let Some(rows) = upload::read(responder, &file, library_file::MAX_BYTES, read).await? else {
        return Ok(());
    };
    let change = move |server: &mut Server| library_file::import(server, manager, &rows, language);
    change_server(responder, change, |outcome| outcome.unwrap_or_else(|why| *why), None).await
}
