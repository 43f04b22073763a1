//! `/builds save`, `show`, `list` and `delete`.

use anyhow::Result;

use super::managed::{Open, Visit};
use super::{Context, complete};
use crate::answer::saved::{self, Denied, SavedBuild};
use crate::answer::{Request, Topic};
use crate::discord::exchange::Place;
use crate::discord::queue::Busy;
use crate::report::{Report, Section, quote, say};

#[poise::command(slash_command, subcommands("save", "show", "list", "delete"), subcommand_required)]
#[expect(clippy::unused_async, reason = "poise awaits it")]
pub async fn builds(_: Context<'_>) -> Result<()> {
    Ok(())
}

#[poise::command(slash_command)]
async fn save(
    ctx: Context<'_>,
    name: String,
    #[autocomplete = "complete::input"] build: String,
) -> Result<()> {
    let Some(visit) = Visit::begin(ctx, Open::ToMembers).await? else { return Ok(()) };
    let (exchange, name) = (&visit.exchange, saved::tidy_name(&name));
    let (language, member) = (exchange.language(), exchange.member);
    let typed = saved::typed(language, &build);
    let denied = |denied: Denied| denied.report(language, &name).and(typed.clone());

    let (checked_name, text) = (name.clone(), build.clone());
    let build =
        match exchange.quickly(build, move |cx| saved::check(&checked_name, &text, cx)).await? {
            None => return exchange.busy(Busy::Everyone).await,
            Some(Ok(Ok(build))) => build,
            Some(Ok(Err(why))) => return exchange.tell(denied(why)).await,
            Some(Err(refusal)) => return exchange.refuse(refusal).await,
        };
    let report = |outcome: Result<(), Denied>| match outcome {
        Ok(()) => Report::brief(
            say!(language, "builds-saved", name = quote(&name)),
            [say!(language, "builds-saved-hint")],
        ),
        Err(why) => denied(why),
    };
    let stored_name = name.clone();
    visit
        .change(
            move |server| server.save(member, &stored_name, &build),
            report,
            Some(typed.clone()),
        )
        .await
}

#[poise::command(slash_command)]
async fn show(
    ctx: Context<'_>,
    #[autocomplete = "complete::saved_name"] name: String,
) -> Result<()> {
    let Some(Visit { exchange, .. }) = Visit::begin(ctx, Open::ToMembers).await? else {
        return Ok(());
    };
    match exchange.context().server.build(&name) {
        Some(build) => {
            exchange
                .answer(Request::new(Topic::Plan, [build.text.clone()]), None, Place::Public)
                .await
        }
        None => exchange.tell(Denied::Unknown.report(exchange.language(), &name)).await,
    }
}

#[poise::command(slash_command)]
async fn list(ctx: Context<'_>) -> Result<()> {
    let Some(Visit { exchange, .. }) = Visit::begin(ctx, Open::ToMembers).await? else {
        return Ok(());
    };
    exchange.tell(saved::list(&exchange.context())).await
}

#[poise::command(slash_command)]
async fn delete(
    ctx: Context<'_>,
    #[autocomplete = "complete::saved_name"] name: String,
) -> Result<()> {
    let Some(visit) = Visit::begin(ctx, Open::ToMembers).await? else { return Ok(()) };
    let (language, member, stored_name) =
        (visit.exchange.language(), visit.exchange.member, name.clone());
    let report = |outcome: Result<SavedBuild, Denied>| match outcome {
        // Showing it one last time lets a slip be undone.
        Ok(build) => Report::new(
            say!(language, "builds-deleted", name = quote(&build.name)),
            [Section { heading: None, ..saved::typed(language, &build.text) }],
        ),
        Err(why) => why.report(language, &name),
    };
    visit.change(move |server| server.delete(member, &stored_name), report, None).await
}
