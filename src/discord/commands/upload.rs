//! The file that comes with a command.

use anyhow::{Context as _, Result};
use poise::serenity_prelude::{CommandOptionType, CreateCommandOption};

use super::slash::{Arguments, FILE, FILE_SIZE, option};
use crate::discord::delivery::Place;
use crate::discord::download::{Undownloaded, download};
use crate::discord::responder::Responder;
use crate::param::Kind;
use crate::report::{Messages, Report, say};

pub fn file_option(messages: &Messages, command: &str) -> CreateCommandOption {
    option(messages, command, FILE, Kind::Text).kind(CommandOptionType::Attachment).required(true)
}

/// Why there is no file to read.
pub enum Unread {
    TooLarge,
    /// With what to say.
    Failed(String),
}

/// Defers the reply, and in the queue downloads the file and hands it to `read`.
/// `None` if that has been answered already, with a refusal or with "busy".
pub async fn read<T: Send + 'static>(
    responder: &Responder,
    arguments: &Arguments,
    most_bytes: usize,
    read: impl FnOnce(Result<Vec<u8>, Unread>) -> Result<T, Box<Report>> + Send + 'static,
) -> Result<Option<T>> {
    let url = arguments.get(FILE).context("a command came without its file")?;
    let size = arguments.get(FILE_SIZE).and_then(|size| size.parse().ok()).unwrap_or(0);
    let ticket = match responder.bot.queue.join(responder.member.id, responder.server) {
        Ok(ticket) => ticket,
        Err(busy) => return responder.busy(busy).await.map(|()| None),
    };
    responder.delivery.defer(Place::Private).await?;
    let file = async {
        if size > most_bytes {
            return Err(Unread::TooLarge);
        }
        let stand_in = responder.bot.uplink.http.proxy.as_deref();
        download(url, stand_in, most_bytes).await.map_err(|error| match error {
            Undownloaded::TooLarge => Unread::TooLarge,
            error => {
                tracing::warn!("cannot download an attachment: {error}");
                Unread::Failed(say!(responder.language(), "import-undownloaded"))
            }
        })
    };
    match ticket.run_on(file, read).await? {
        Ok(read) => Ok(Some(read)),
        Err(why) => {
            Ok(responder.delivery.complete(responder.message(*why)).await.map(|()| None)?)
        }
    }
}
