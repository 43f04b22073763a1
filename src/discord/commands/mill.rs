//! `/mill check`, `spacing`, `wear` and `farm`.

use anyhow::Result;

use super::pick::Pick;
use super::{Context, answer};
use crate::answer::{Request, Topic};
use crate::mill::{Grade, Wheel};

#[poise::command(
    slash_command,
    subcommands("check", "spacing", "wear", "farm"),
    subcommand_required
)]
#[expect(clippy::unused_async, reason = "poise awaits it")]
pub async fn mill(_: Context<'_>) -> Result<()> {
    Ok(())
}

#[poise::command(slash_command)]
async fn check(ctx: Context<'_>, layout: Option<String>, wheel: Option<Pick<Wheel>>) -> Result<()> {
    let request = Request::new(Topic::MillCheck, [layout.unwrap_or_default()]);
    answer(ctx, request.option("wheel", wheel)).await
}

#[poise::command(slash_command)]
async fn spacing(ctx: Context<'_>, mills: String) -> Result<()> {
    answer(ctx, Request::new(Topic::MillSpacing, [mills])).await
}

#[poise::command(slash_command)]
async fn wear(
    ctx: Context<'_>,
    durability: Option<String>,
    wheel: Option<Pick<Grade>>,
    #[min = 1]
    #[max = 4]
    cells: Option<u32>,
) -> Result<()> {
    let request = Request::new(Topic::MillWear, [durability.unwrap_or_default()]);
    answer(ctx, request.option("wheel", wheel).option("cells", cells)).await
}

#[poise::command(slash_command)]
async fn farm(
    ctx: Context<'_>,
    #[min = 1]
    #[max = 1_000_000]
    eu: u32,
    #[min = 1]
    #[max = 4]
    cells: Option<u32>,
) -> Result<()> {
    answer(ctx, Request::new(Topic::MillFarm, [eu.to_string()]).option("cells", cells)).await
}
