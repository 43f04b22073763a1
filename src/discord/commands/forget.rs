//! `/forget`.

use anyhow::Result;

use super::access;
use super::slash::{Audience, Slash};
use crate::command::saved;
use crate::discord::message::Message;
use crate::discord::responder::Responder;
use crate::report::{Report, say};

pub fn command() -> Slash {
    Slash::new("forget", Audience::Everyone, |responder, _| forget(responder))
}

async fn forget(responder: Responder) -> Result<()> {
    let (language, member) = (responder.language(), responder.member.id);
    let report = |builds: Vec<_>| saved::forgotten(language, builds.iter().map(|(_, build)| build));

    // The reply is the member's only copy, so nothing is deleted where it would be cut short.
    let preview = report(responder.bot.store.builds_by(member));
    if Message::plain(preview.clone(), language, true).file_size()
        > responder.message(preview).file_size()
    {
        let why = say!(language, "forget-elsewhere");
        return responder
            .reply_private(Report::brief(say!(language, "forget-elsewhere-title"), [why]))
            .await;
    }
    access::store(&responder, move |store| store.forget_member(member), report, None).await
}
