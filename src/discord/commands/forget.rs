//! `/forget`.

use anyhow::Result;

use super::{Context, managed};
use crate::answer::saved;
use crate::discord::exchange::Exchange;
use crate::discord::message::Message;
use crate::report::{Report, say};

#[poise::command(slash_command)]
pub async fn forget(ctx: Context<'_>) -> Result<()> {
    let exchange = Exchange::from(ctx);
    let (language, member) = (exchange.language(), exchange.member.id);
    let report = |builds: Vec<_>| saved::forgotten(language, builds.iter().map(|(_, build)| build));

    // The reply is the member's only copy, so nothing is deleted where it would be cut short.
    let preview = report(exchange.bot.store.builds_by(member));
    let has_file = |message: Message| message.file_size() > 0;
    if has_file(Message::plain(preview.clone(), language, true))
        && !has_file(exchange.message(preview))
    {
        let why = say!(language, "forget-elsewhere");
        return exchange.tell(Report::brief(say!(language, "forget-elsewhere-title"), [why])).await;
    }
    managed::store(&exchange, move |store| store.forget_member(member), report, None).await
}
