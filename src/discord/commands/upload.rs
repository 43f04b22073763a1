//! The file that comes with a command.

use anyhow::Result;
use serenity::all::Attachment;

use crate::command::Context;
use crate::discord::connection::{Undownloaded, download};
use crate::discord::interaction::Responder;
use crate::report::{Report, say};

/// Why there is no file to read.
pub enum Unread {
    TooLarge,
    /// The download failed. The text is the explanation for the member.
    Failed(String),
}

/// Defers the reply, downloads the file when the queue allows, and hands it to `read`. Returns
/// `None` if the member has already been answered, because `read` refused the file or the bot is
/// busy.
pub async fn read<T: Send + 'static>(
    responder: &Responder,
    file: &Attachment,
    max_bytes: usize,
    read: impl FnOnce(Result<Vec<u8>, Unread>, &Context) -> Result<T, Box<Report>> + Send + 'static,
) -> Result<Option<T>> {
    let bytes = async {
        if file.size as usize > max_bytes {
            return Err(Unread::TooLarge);
        }
        let stand_in = responder.bot.uplink.http.proxy.as_deref();
        download(&file.url, stand_in, max_bytes).await.map_err(|error| match error {
            Undownloaded::TooLarge => Unread::TooLarge,
            error => {
                tracing::warn!("cannot download an attachment: {error}");
                Unread::Failed(say!(responder.language(), "import-undownloaded"))
            }
        })
    };
    match responder.compute_on(bytes, read).await?.transpose() {
        Ok(read) => Ok(read),
        Err(why) => responder.reply_private(*why).await.map(|()| None),
    }
}
