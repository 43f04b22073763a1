//! `/plan`, `/compare`, `/optimize` and `/unit`.
#![expect(clippy::too_many_arguments, reason = "poise takes each option as an argument")]

use anyhow::Result;

use super::pick::Pick;
use super::{Context, answer, complete};
use crate::answer::{Request, Topic};
use crate::kingdoms::{Balance, Rating, Side};

#[poise::command(slash_command)]
pub async fn plan(
    ctx: Context<'_>,
    #[autocomplete = "complete::input"] build: String,
    #[max = 1_000_000] mana: Option<u32>,
    side: Option<Pick<Side>>,
    balance: Option<Pick<Balance>>,
    site: Option<Pick<Rating>>,
    #[min = 0]
    #[max = 600]
    walk: Option<f64>,
    #[min = 0]
    #[max = 600]
    rollout: Option<f64>,
) -> Result<()> {
    let request = Request::new(Topic::Plan, [build])
        .option("mana", mana)
        .option("side", side)
        .option("balance", balance);
    answer(ctx, request.option("site", site).option("walk", walk).option("rollout", rollout)).await
}

#[poise::command(slash_command)]
pub async fn compare(
    ctx: Context<'_>,
    #[autocomplete = "complete::input"] a: String,
    #[autocomplete = "complete::input"] b: String,
    #[autocomplete = "complete::input"] c: Option<String>,
    #[autocomplete = "complete::input"] d: Option<String>,
    #[max = 1_000_000] mana: Option<u32>,
    side: Option<Pick<Side>>,
    balance: Option<Pick<Balance>>,
    site: Option<Pick<Rating>>,
    #[min = 0]
    #[max = 600]
    walk: Option<f64>,
    #[min = 0]
    #[max = 600]
    rollout: Option<f64>,
) -> Result<()> {
    let builds = [a, b].into_iter().chain(c).chain(d);
    let request = Request::new(Topic::Compare, builds)
        .option("mana", mana)
        .option("side", side)
        .option("balance", balance);
    answer(ctx, request.option("site", site).option("walk", walk).option("rollout", rollout)).await
}

#[poise::command(slash_command)]
pub async fn optimize(
    ctx: Context<'_>,
    #[autocomplete = "complete::input"] goal: String,
    sites: Option<String>,
    #[max = 1_000_000] mana: Option<u32>,
    side: Option<Pick<Side>>,
    balance: Option<Pick<Balance>>,
    #[min = 0]
    #[max = 600]
    walk: Option<f64>,
    #[min = 0]
    #[max = 600]
    rollout: Option<f64>,
) -> Result<()> {
    let request = Request::new(Topic::Optimize, [goal])
        .option("sites", sites)
        .option("mana", mana)
        .option("side", side);
    answer(ctx, request.option("balance", balance).option("walk", walk).option("rollout", rollout))
        .await
}

#[poise::command(slash_command)]
pub async fn unit(
    ctx: Context<'_>,
    #[autocomplete = "complete::input"] name: String,
    side: Option<Pick<Side>>,
    balance: Option<Pick<Balance>>,
) -> Result<()> {
    answer(ctx, Request::new(Topic::Unit, [name]).option("side", side).option("balance", balance))
        .await
}
